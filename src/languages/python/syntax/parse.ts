import { words } from '../../patterns.js';
import { type Grammar, type GrammarOptions, loadGrammar as load } from '../../tree-sitter/grammar.js';
import type { Node } from './nodes.js';
import { disguiseKeywords, repair } from './repair.js';

export type { Grammar, Parsed } from '../../tree-sitter/grammar.js';

const LEAVES = words('identifier integer float true false none import_statement import_from_statement');

const OPTIONS: GrammarOptions = {
  name: 'tree-sitter-python',
  leftOut: words('( ) [ ] { } . ; comment line_continuation string_start string_end string_content'),
  brackets: words('parenthesized_expression tuple_pattern type'),
  isLeaf: (node) => (node.type === 'string' ? !/^r?[ft]/i.test(node.text) : LEAVES.has(node.type)),
  finish: trimComments,
  prepare: disguiseKeywords,
  repair,
};

export function loadGrammar(bytes: number): Promise<Grammar> {
  return load(OPTIONS, bytes);
}

/** The grammar gives the comments after a block to that block. */
function trimComments(node: Node): void {
  const last = node.children.at(-1);
  if (last?.named && (node.type === 'block' || node.ofType('block') || last.ofType('block'))) node.end = last.end;
}
