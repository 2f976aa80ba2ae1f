import { fillsCache } from '../../mutators/arid.js';
import { closest, edit } from '../../mutators/edit.js';
import { type Mutator, type NodeSite, signOf } from '../../tree-sitter/mutators.js';
import type { Node } from '../../tree-sitter/node.js';

/** `value instanceof Order order` */
export function bindsName(condition: Node): boolean {
  return condition.find('instanceof_expression').some((test) => test.child('name') || test.child('pattern'));
}

const CALLABLE = /^(lambda_expression|(method|constructor|compact_constructor)_declaration|static_initializer)$/;

const callableAround = (site: NodeSite): Node | undefined =>
  closest(site, ({ node }) => CALLABLE.test(node.type))?.node;

export const removedStatement: Mutator = (site) => {
  const { node, parent } = site;
  const [inner] = node.type === 'expression_statement' ? node.parts : [];
  // The expression of a `case ->` may be the switch's value.
  if (!inner || parent?.node.type === 'switch_rule' || fillsCache(node.text)) return [];
  if (inner.child('operator')?.type === '=' && mayBeFirstValue(inner.get('left'), site)) return [];
  // A `catch` of a checked exception needs a call that can throw it.
  const isInTry = closest(site, (each) => each.node.ofType('catch_clause') !== undefined);
  return [edit('removed-statement', node, isInTry ? `{ if (false) ${node.text} }` : ';', inner.text)];
};

/** The compiler demands the first assignment of a local that has no value, and of a final field. */
function mayBeFirstValue(target: Node, site: NodeSite): boolean {
  const name = (target.child('field') ?? target).text;
  if (!/^\w+$/.test(name)) return false;
  const callable = callableAround(site);
  const isBlankLocal = callable
    ?.find('variable_declarator')
    .some((one) => one.get('name').text === name && !one.child('value'));
  return (
    (!!isBlankLocal && target.type === 'identifier') ||
    new RegExp(`\\bfinal\\b[^;=(){}]*\\b${name}\\s*;`).test(site.text)
  );
}

/** Only from an `if` with no `else`, where the code after it compiles already. */
export const removedThrow: Mutator = ({ node, parent }) => {
  const branch = parent?.parent?.node;
  if (node.type !== 'throw_statement' || branch?.type !== 'if_statement' || branch.child('alternative')) return [];
  return bindsName(branch.get('condition')) ? [] : [edit('removed-raise', node, ';')];
};

function neutralValueOf(type: Node): string {
  if (/^[bB]oolean$/.test(type.text)) return 'false';
  if (type.text === 'String') return '""';
  return /^(integral|floating_point)_type$/.test(type.type) ? '0' : 'null';
}

export const replacedResult: Mutator = (site) => {
  const [value] = site.node.type === 'return_statement' ? site.node.parts : [];
  const type = callableAround(site)?.child('type');
  // Literals and operators have their own edits.
  if (!value || !type || signOf(value.bare) || /literal$|^(true|false|this|unary_expression)$/.test(value.bare.type))
    return [];
  const neutral = neutralValueOf(type);
  return neutral === 'false'
    ? ['true', 'false'].map((answer) => edit('boolean-return', value, answer))
    : [edit('replaced-value', value, neutral)];
};

export const emptiedBody: Mutator = ({ node }) => {
  const body = node.type === 'method_declaration' ? node.child('body') : undefined;
  if (!body || body.parts.length < 2) return [];
  const type = node.get('type');
  const replacement = type.type === 'void_type' ? '{}' : `{ return ${neutralValueOf(type)}; }`;
  return [{ ...edit('emptied-body', body, replacement), about: node }];
};
