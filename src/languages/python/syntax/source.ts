import { Source as PlainSource } from '../../tree-sitter/source.js';

export type { Range } from '../../tree-sitter/source.js';

/** A lone carriage return ends a line in Python, so it is read as a line feed. */
export class Source extends PlainSource {
  constructor(text: string) {
    super(text, text.replace(/\r(?!\n)/g, '\n').replace(/^\uFEFF/, '\f'));
  }
}

export class SyntaxProblem extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}
