import type { MutationKind } from '../../../model/mutation.js';
import { closest, type Edit, edit, type Offsets, type Site, withoutItem } from '../../mutators/edit.js';
import { endOf, isCall, isFunction, methodCall, type Node, nameOf, startOf, textOf } from '../syntax/nodes.js';

export type ScriptSite = Site<Node>;
export type Mutator = (site: ScriptSite) => Edit[];

export const offsetsOf = (node: Node): Offsets => ({ start: startOf(node), end: endOf(node) });

export function replaced(kind: MutationKind, node: Node, replacement: string, subject?: string): Edit {
  return edit(kind, offsetsOf(node), replacement, subject);
}

/** A node's offsets leave out its brackets, so an item in brackets stays. */
export function withoutListed(kind: MutationKind, item: Node, text: string): Edit[] {
  return item.extra?.parenthesized ? [] : [withoutItem(kind, offsetsOf(item), text)];
}

const BETWEEN_TOKENS = /(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;

/** Where the sign after a node stands, past brackets and comments. */
export function signAfter(node: Node, sign: string, text: string): Offsets {
  BETWEEN_TOKENS.lastIndex = endOf(node);
  const start = endOf(node) + (BETWEEN_TOKENS.exec(text)?.[0].length ?? 0);
  return { start, end: start + sign.length };
}

/** An expression's text, in brackets unless it can stand anywhere as it is. */
export function asOperand(node: Node, text: string): string {
  const isTight = /^(Identifier|\w+Literal|(Member|Call|This|Array)Expression)$/.test(node.type);
  return isTight ? textOf(node, text) : `(${textOf(node, text)})`;
}

/** The last name of what is called or constructed. */
export function calledName(node: Node | undefined): string {
  if (!isCall(node) && node?.type !== 'NewExpression') return '';
  return methodCall(node)?.name ?? nameOf(node.callee) ?? '';
}

export function isReturned({ node, parent }: ScriptSite): boolean {
  const user = parent?.node;
  return user?.type === 'ReturnStatement' || (user?.type === 'ArrowFunctionExpression' && user.body === node);
}

export const isLoop = (node: Node | undefined): boolean => /^(While|DoWhile|For)Statement$/.test(node?.type ?? '');

/** Whether only the truth of the expression is used. */
export function isTested({ node, parent }: ScriptSite): boolean {
  const user = parent?.node;
  if (!parent || !user) return false;
  if (user.type === 'LogicalExpression') return (user.operator === '&&' && user.left === node) || isTested(parent);
  if (user.type === 'UnaryExpression') return user.operator === '!';
  return user.type !== 'SwitchCase' && 'test' in user && user.test === node;
}

export const functionAround = (site: ScriptSite): ScriptSite | undefined =>
  closest(site.parent, ({ node }) => isFunction(node));

export const isLiteral = (node: Node): boolean =>
  /Literal$|^(Array|Object)Expression$/.test(node.type) || nameOf(node) === 'undefined';

export const isPredicate = (node: Node): boolean =>
  (node.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|in|instanceof)$/.test(node.operator)) ||
  (node.type === 'UnaryExpression' && node.operator === '!');
