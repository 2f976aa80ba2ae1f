import { stripVTControlCharacters } from 'node:util';

const TAIL_CHARACTERS = 256 * 1024;
const LINE_CHARACTERS = 64 * 1024;
const STREAM_CHARACTERS = 16 * 1024 * 1024;

/** A command's output in constant memory: whole lines go to `forward`, up to a bound, and the end is kept. */
export class BoundedOutput {
  private tail = '';
  private pending = '';
  private forwarded = 0;

  constructor(private readonly forward: ((lines: string) => void) | undefined) {}

  write(text: string): void {
    this.tail += text;
    if (this.tail.length > 2 * TAIL_CHARACTERS) this.tail = this.tail.slice(-TAIL_CHARACTERS);
    if (!this.forward || this.forwarded > STREAM_CHARACTERS) return;
    this.pending += text;
    const end = this.pending.length > LINE_CHARACTERS ? this.pending.length : this.pending.lastIndexOf('\n') + 1;
    if (end === 0) return;
    this.forward(this.pending.slice(0, end).replace(/\r?\n$/, ''));
    this.pending = this.pending.slice(end);
    this.forwarded += end;
  }

  /** Returns the end of the output, without colours. */
  finish(): string {
    const tail = stripVTControlCharacters(this.tail.slice(-TAIL_CHARACTERS));
    if (this.forwarded > STREAM_CHARACTERS) {
      this.forward?.(`[The output passed 16 MB and was cut. It ended with:]\n${lastLines(tail, 100)}`);
    } else if (this.pending) {
      this.forward?.(this.pending);
    }
    return tail;
  }
}

/** The last lines of some output, each cut to a length that a report can show. */
export function lastLines(output: string, count: number): string {
  const lines = output.trimEnd().split(/\r?\n/).slice(-count);
  return lines.map((line) => line.slice(0, 300)).join('\n');
}
