import { words } from '../../patterns.js';
import { type Grammar, type GrammarOptions, loadGrammar as load } from '../../tree-sitter/grammar.js';
import type { Node } from '../../tree-sitter/node.js';

const FUNCTIONS = words('function_declaration method_declaration');

const OPTIONS: GrammarOptions = {
  name: 'tree-sitter-go',
  leftOut: new Set([...words('( ) [ ] { } . ; empty_statement'), '\n', '\0']),
  comments: words('comment'),
  brackets: words('parenthesized_expression parenthesized_type literal_element expression_list'),
  isLeaf: ({ type }) => type.endsWith('_string_literal'),
  finish: unwrapStatements,
  bodies: { canWait: (_body, { type }) => FUNCTIONS.has(type), prefix: 'func f()', suffix: '' },
  // From Go 1.26, `new` also takes a value. Under another name it parses as any call.
  repair: (text) => text.replace(/\bnew\((?!\[|map\[|chan\b|func\b|struct\b|interface\b)/g, 'neW('),
};

export function loadGrammar(bytes: number): Promise<Grammar> {
  return load(OPTIONS, bytes);
}

function unwrapStatements(node: Node): void {
  const list = node.type === 'block' ? node.ofType('statement_list') : undefined;
  if (!list) return;
  node.children.length = 0;
  for (const statement of list.children) node.children.push(statement);
}
