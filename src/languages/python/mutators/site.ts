import { closest, type Edit, type Site } from '../../mutators/edit.js';
import { dottedText, type Node } from '../syntax/nodes.js';

export type PythonSite = Site<Node>;
export type Mutator = (site: PythonSite) => Edit[];

/** The site around this one, past any brackets. */
export function outer(site: PythonSite): PythonSite | undefined {
  return closest(site.parent, ({ node }) => node.type !== 'parenthesized_expression');
}

/** The function or class whose body holds the site. */
export function scopeOf(site: PythonSite): Node | undefined {
  return closest(site.parent, ({ node }) => /^(function|class)_definition$/.test(node.type))?.node;
}

/** The last name of what a call calls: `get` for `rows[0].get(key)`. */
export function calledName(call: Node | undefined): string {
  const callee = call?.type === 'call' ? call.get('function') : undefined;
  return callee ? (callee.child('attribute')?.text ?? dottedText(callee)) : '';
}

export function argumentsOf(call: Node): Node[] {
  const list = call.get('arguments');
  return list.type === 'argument_list' ? list.parts : [list];
}

/** The call to which the site is an argument. */
export function receivingCall(site: PythonSite): Node | undefined {
  const list = site.parent?.node.type === 'keyword_argument' ? site.parent.parent : site.parent;
  return list?.node.type === 'argument_list' && list.parent?.node.type === 'call' ? list.parent.node : undefined;
}

/** The expression whose truth a node tests. */
export function conditionOf(node: Node): Node | undefined {
  if (node.type === 'conditional_expression') return node.parts[1];
  return node.type === 'if_clause' ? node.parts[0] : node.child('condition');
}

/** Whether only the truth of the expression is used. */
export function isTested(site: PythonSite): boolean {
  const user = closest(site.parent, ({ node }) => !/^(parenthesized_expression|boolean_operator)$/.test(node.type));
  const condition = user && (user.node.type === 'not_operator' ? user.node : conditionOf(user.node));
  return !!condition && condition.start <= site.node.start && site.node.end <= condition.end;
}

/** An expression's text, in brackets unless it can stand anywhere as it is. */
export function asOperand(node: Node): string {
  const isLoose = /_operator$|^(conditional_expression|lambda|await|named_expression)$/.test(node.type);
  return isLoose || (node.text.includes('\n') && node.bare === node) ? `(${node.text})` : node.text;
}

export const isText = (node: Node): boolean => /^(concatenated_)?string$/.test(node.bare.type);
export const isLiteral = (node: Node): boolean =>
  isText(node) || /^(integer|float|true|false|none|list|tuple|set|dictionary)$/.test(node.bare.type);
