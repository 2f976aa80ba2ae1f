import type { CheckOptions } from '../model/options.js';

/** Tells a front end that shows progress how far the run is; for any other, it logs a line for each step. */
export class Progress {
  private done = 0;
  private total = 0;

  constructor(private readonly listener: Pick<CheckOptions, 'log' | 'onProgress'>) {}

  start(): void {
    this.tell('running the unmodified tests', 'Deep mode: running the unmodified tests.');
  }

  baselinePassed(seconds: number): void {
    this.tell('probing', `Deep mode: the unmodified tests ran in ${seconds.toFixed(1)} s.`);
  }

  expect(steps: number): void {
    this.total += steps;
  }

  step(what: string): void {
    this.done += 1;
    this.tell('probing', `[${this.done}/${this.total}] ${what}`);
  }

  end(): void {
    this.listener.onProgress?.(null);
  }

  private tell(activity: string, line: string): void {
    const { log, onProgress } = this.listener;
    if (onProgress) onProgress({ done: this.done, total: this.total, activity });
    else log(line);
  }
}
