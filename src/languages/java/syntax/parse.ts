import { words } from '../../patterns.js';
import type { GrammarOptions } from '../../tree-sitter/grammar.js';
import { Node } from '../../tree-sitter/node.js';

const WITH_BODY = words('if_statement for_statement enhanced_for_statement while_statement do_statement');
const BODY = words('consequence alternative body');

export const GRAMMAR: GrammarOptions = {
  name: 'tree-sitter-java',
  leftOut: words('( ) { } [ ] ; . @ type_arguments type_parameters throws permits'),
  brackets: words('parenthesized_expression'),
  comments: words('line_comment block_comment'),
  isLeaf: ({ type }) => type === 'string_literal' || type === 'import_declaration',
  finish: addBraces,
  bodies: { canWait: (_body, { type }) => type === 'method_declaration', prefix: 'class A{void f()', suffix: '}' },
  // The grammar is older than module imports, and misreads an annotation on the dots of a rest parameter.
  repair: (text) =>
    text.replace(/^import\s+module\s+[\w.]+;|@[\w.]+(?=\s*\.\.\.)/gm, (found) => found.replace(/./g, ' ')),
};

/** `if (a) b();` gets the tree of `if (a) { b(); }`. */
function addBraces(node: Node): void {
  if (!WITH_BODY.has(node.type)) return;
  for (const [index, child] of node.children.entries()) {
    const isElseIf = child.field === 'alternative' && child.type === 'if_statement';
    if (!BODY.has(child.field ?? '') || child.type === 'block' || isElseIf) continue;
    const block = new Node('block', child.field, true, child.start, child.end, child.source);
    block.children.push(child);
    node.children[index] = block;
  }
}
