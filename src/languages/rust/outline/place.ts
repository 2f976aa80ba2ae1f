import type { Span } from '../../../model/code.js';
import type { ParseOptions } from '../../../model/language.js';
import type { Part } from '../../tree-sitter/facts.js';
import type { Grammar } from '../../tree-sitter/grammar.js';
import type { Source } from '../../tree-sitter/source.js';

export interface File {
  readonly grammar: Grammar;
  readonly path: string;
  readonly source: Source;
  readonly options: ParseOptions;
}

/** Where in its file an item stands. */
export interface Place {
  readonly file: File;
  readonly owner: Part | null;
  readonly testCode: boolean;
  /** The number of inline modules around it. */
  readonly depth: number;
  /** The module of tests around it. */
  readonly scope?: Span;
}
