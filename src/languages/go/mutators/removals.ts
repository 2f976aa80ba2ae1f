// A variable or import that nothing uses does not compile, so what is removed stays in the text, where it never runs.
import { closest, edit } from '../../mutators/edit.js';
import type { Mutator } from '../../tree-sitter/mutators.js';
import type { Node } from '../../tree-sitter/node.js';
import { calledPath, fieldsOf } from '../syntax/nodes.js';
import { isAridNode } from './arid.js';

const EFFECTS = /^(expression|assignment|inc|dec|defer|go)_statement$/;
const FUNCTION = /^(function_declaration|method_declaration|func_literal)$/;

const resultsOf = (definition: Node): Node[] => {
  const result = definition.child('result');
  return result?.type === 'parameter_list' ? fieldsOf(result).map(({ type }) => type) : result ? [result] : [];
};

export const removedStatement: Mutator = ({ node, parent }) => {
  if (!EFFECTS.test(node.type) || !/^(block|statement_list)$/.test(parent?.node.type ?? '')) return [];
  if (/^_ =/.test(node.text) && node.find('call_expression').length === 0) return [];
  const panics = calledPath(node) === 'panic';
  // A function with a result may end in a panic, and in nothing less.
  if (panics && parent?.parent?.node.type !== 'if_statement') return [];
  return [edit(panics ? 'removed-raise' : 'removed-statement', node, `if false { ${node.text} }`)];
};

/** An error that the function makes itself is returned as none. */
export const removedError: Mutator = (site) => {
  const last = site.node.type === 'return_statement' ? site.node.parts[0]?.parts.at(-1) : undefined;
  const definition = last && closest(site, ({ node }) => FUNCTION.test(node.type))?.node;
  if (!last || !definition || resultsOf(definition).at(-1)?.text !== 'error') return [];
  if (!/^(errors\.New\(|fmt\.Errorf\(|(\w+\.)?[eE]rr[A-Z]\w*$|&?[\w.]*Error\{)/.test(last.text)) return [];
  return [edit('removed-raise', last, `func(error) error { return nil }(${last.text})`)];
};

function zeroOf({ text }: Node): string {
  if (/^(\*|\[\]|map\[|chan\b|func\b|error$|any$)/.test(text)) return 'nil';
  if (/^(u?int\d*|float\d+|byte|rune)$/.test(text)) return '0';
  return text === 'string' ? '""' : text === 'bool' ? 'false' : `*new(${text})`;
}

export const emptiedBody: Mutator = ({ node }) => {
  const statements = /^(function|method)_declaration$/.test(node.type) ? (node.child('body')?.parts ?? []) : [];
  const [first] = statements;
  const exit = `return ${resultsOf(node).map(zeroOf).join(', ')}`.trim();
  if (!first || statements.every(isAridNode) || first.text === exit) return [];
  return [{ ...edit('emptied-body', first, `${exit}; ${first.text}`), about: node }];
};
