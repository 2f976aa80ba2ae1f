import type { Span } from '../../../model/code.js';

/** Offsets into a text; `end` is past the last character. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A file's text, with lines counted as git counts them. */
export class Source {
  /** As long as the file's text. A lone carriage return ends a line in Python, so it is a line feed here. */
  readonly text: string;
  private readonly lineStarts = [0];

  constructor(text: string) {
    this.text = text.replace(/\r(?!\n)/g, '\n').replace(/^\uFEFF/, '\f');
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

export class SyntaxProblem extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}
