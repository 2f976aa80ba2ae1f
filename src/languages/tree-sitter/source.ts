import type { Span } from '../../model/code.js';

/** Offsets into a text; `end` is past the last character. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A file's text, with lines counted as git counts them. */
export class Source {
  readonly text: string;
  private readonly lineStarts = [0];

  /** `read` is the text as the language reads it, and as long as the file's. */
  constructor(text: string, read = text) {
    this.text = read;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  lineAt(offset: number): number {
    let low = 1;
    let high = this.lineStarts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.lineStarts[middle] as number) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  span({ start, end }: Range): Span {
    return { line: this.lineAt(start), endLine: this.lineAt(Math.max(start, end - 1)) };
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }
}
