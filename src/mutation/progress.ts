const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** A bar in a terminal; elsewhere, a line for each step. */
export class Progress {
  private done = 0;
  private readonly bar = process.stderr.isTTY && !process.env.CI && process.env.TERM !== 'dumb';

  constructor(
    private readonly total: number,
    private readonly log: (text: string) => void,
  ) {}

  start(): void {
    if (this.bar) this.draw('running the unmodified tests');
    else this.log('Deep mode: running the unmodified tests.');
  }

  baselinePassed(seconds: number): void {
    if (this.bar) this.draw('probing');
    else this.log(`Deep mode: the unmodified tests pass in ${seconds.toFixed(1)} s.`);
  }

  step(what: string): void {
    this.done += 1;
    if (this.bar) this.draw('probing');
    else this.log(`[${this.done}/${this.total}] ${what}`);
  }

  end(): void {
    if (this.bar) process.stderr.write(CLEAR_LINE);
  }

  private draw(activity: string): void {
    const filled = '█'.repeat(Math.round((BAR_WIDTH * this.done) / this.total));
    process.stderr.write(`${CLEAR_LINE}${filled.padEnd(BAR_WIDTH, '░')} ${this.done}/${this.total} ${activity}`);
  }
}
