import { closest, edit } from '../../mutators/edit.js';
import { bare, bodyOf, isCall, isFunction, type Node, startOf, textOf } from '../syntax/nodes.js';
import { functionAround, isLiteral, isPredicate, isReturned, type Mutator, offsetsOf, replaced } from './site.js';

/** Valid wherever a statement is, and it cannot join the line above or below. */
const NOTHING = '{}';

export const removedRaise: Mutator = ({ node }) =>
  node.type === 'ThrowStatement' ? [replaced('removed-raise', node, NOTHING)] : [];

export const removedStatement: Mutator = ({ node }) => {
  if (node.type !== 'ExpressionStatement') return [];
  const value = bare(node.expression);
  const hasEffect = isCall(value)
    ? value.callee.type !== 'Super'
    : /^(Assignment|Update)Expression$/.test(value.type) ||
      (value.type === 'UnaryExpression' && value.operator === 'delete');
  return hasEffect ? [replaced('removed-statement', node, NOTHING)] : [];
};

export const loopControl: Mutator = (site) => {
  const { node } = site;
  if ((node.type !== 'BreakStatement' && node.type !== 'ContinueStatement') || node.label) return [];
  const owner = closest(site, (at) => /^(Switch|For\w*|\w*While)Statement$/.test(at.node.type));
  if (owner?.node.type === 'SwitchStatement') return [];
  const [written, other] = node.type === 'BreakStatement' ? ['break', 'continue'] : ['continue', 'break'];
  return [edit('loop-control', { start: startOf(node), end: startOf(node) + written.length }, other)];
};

export const removedAwait: Mutator = (site) => {
  const { node, parent, text } = site;
  if (node.type !== 'AwaitExpression') return [];
  const boundary = closest(site, (at) => at.node.type === 'TryStatement' || isFunction(at.node));
  // `return await` matters only in a `try`. A promise that is read as its value just crashes.
  const isRead = /Member|Spread|^VariableDeclarator$/.test(parent?.node.type ?? '');
  if (isRead || (isReturned(site) && boundary?.node.type !== 'TryStatement')) return [];
  // In code without semicolons, a statement that starts with a bracket joins the line above.
  const keyword = /^await +(?=[\w$])/.exec(textOf(node, text))?.[0];
  const at = { start: startOf(node), end: startOf(node) + (keyword?.length ?? 0) };
  return keyword ? [edit('removed-await', at, '', textOf(node.argument, text))] : [];
};

const NEUTRAL_VALUES: readonly (readonly [RegExp, string])[] = [
  [/^(void|undefined|any|unknown|)$|\| (undefined|void)$/, 'undefined'],
  [/\| null$|^(React\.)?ReactNode$/, 'null'],
  [/^boolean$|^\w+ is /, 'false'],
  [/^number$/, '0'],
  [/^string$/, "''"],
  [/^[^|(]*\[\]$|^(Readonly)?Array</, '[]'],
  [/^(Record<string,|Partial<)/, '{}'],
  [/^(Readonly)?Set</, 'new Set()'],
  [/^(Readonly)?Map</, 'new Map()'],
];

/** The emptiest value of the type that a function declares. */
function neutralValueOf(fn: Node, text: string): string {
  if (!isFunction(fn) || fn.generator || fn.returnType?.type !== 'TSTypeAnnotation') return 'undefined';
  const declared = textOf(fn.returnType.typeAnnotation, text);
  const promised = /^Promise<(.*)>$/s.exec(declared)?.[1];
  const value = NEUTRAL_VALUES.find(([type]) => type.test(promised ?? declared))?.[1] ?? 'undefined as never';
  return promised === undefined || fn.async ? value : `Promise.resolve(${value})`;
}

export const emptiedBody: Mutator = ({ node, text }) => {
  if (!isFunction(node) || (node.type === 'ClassMethod' && node.kind === 'constructor')) return [];
  const value = neutralValueOf(node, text);
  const [first] = bodyOf(node);
  if (!first || (first.type === 'ReturnStatement' && first.argument && textOf(first.argument, text) === value))
    return [];
  const block = value === 'undefined' ? NOTHING : `{ return ${value} }`;
  const expression = value === '{}' ? '({})' : value;
  const emptied = replaced('emptied-body', node.body, node.body.type === 'BlockStatement' ? block : expression);
  return [{ ...emptied, about: offsetsOf(node) }];
};

export const replacedReturn: Mutator = (site) => {
  const { node, text } = site;
  const fn = node.type === 'ReturnStatement' ? functionAround(site)?.node : undefined;
  // For a function's only statement, the emptied body is the same edit.
  if (node.type !== 'ReturnStatement' || !isFunction(fn) || bodyOf(fn)[0] === node) return [];
  const value = node.argument;
  if (!value || isLiteral(value) || isPredicate(value)) return [];
  return [replaced('replaced-value', value, neutralValueOf(fn, text))];
};
