import type * as t from '@babel/types';
import type { Span } from '../../../model/code.js';

export type Node = t.Node;
export type CallNode = t.CallExpression | t.OptionalCallExpression;
export type MemberNode = t.MemberExpression | t.OptionalMemberExpression;
export type FunctionValue = t.ArrowFunctionExpression | t.FunctionExpression;

export const startOf = (node: Node): number => node.start ?? 0;
export const endOf = (node: Node): number => node.end ?? 0;
export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;
export const spanOf = (node: Node | t.Comment): Span => ({
  line: node.loc?.start.line ?? 1,
  endLine: node.loc?.end.line ?? 1,
});

export const textOf = (node: Node, text: string): string => text.slice(startOf(node), endOf(node));
export const oneLine = (node: Node, text: string): string =>
  textOf(node, text)
    .replace(/\s*\n\s*(?=\.\w)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/;$/, '');

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

export function isCall(node: Node | null | undefined): node is CallNode {
  return node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression';
}

export function isMember(node: Node | null | undefined): node is MemberNode {
  return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
}

export function isFunctionValue(node: Node | null | undefined): node is FunctionValue {
  return node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';
}

const METHODS_AND_DECLARATIONS = new Set(['FunctionDeclaration', 'ObjectMethod', 'ClassMethod', 'ClassPrivateMethod']);

export function isFunction(node: Node | null | undefined): node is t.Function {
  return isFunctionValue(node) || METHODS_AND_DECLARATIONS.has(node?.type ?? '');
}

export function isText(node: Node | null | undefined): node is t.StringLiteral | t.TemplateLiteral {
  return node?.type === 'StringLiteral' || node?.type === 'TemplateLiteral';
}

export function children(node: Node): Node[] {
  const found: Node[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) found.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) found.push(item);
  }
  return found;
}

/** Visits parents first, without recursion. A visit that returns false skips the node's children. */
export function walk(root: Node, visit: (node: Node) => boolean): void {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (visit(node)) for (const child of children(node).reverse()) stack.push(child);
  }
}

/** The outermost nodes that match. */
export function findAll<Found extends Node>(root: Node, matches: (node: Node) => node is Found): Found[];
export function findAll(root: Node, matches: (node: Node) => boolean): Node[];
export function findAll(root: Node, matches: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  walk(root, (node) => {
    if (!matches(node)) return true;
    found.push(node);
    return false;
  });
  return found;
}

export function contains(root: Node, matches: (node: Node) => boolean): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= matches(node);
    return !found;
  });
  return found;
}

const CASTS = new Set([
  'TSAsExpression',
  'TSSatisfiesExpression',
  'TSNonNullExpression',
  'TSTypeAssertion',
  'TSInstantiationExpression',
  'TypeCastExpression',
]);

export function withoutCasts(node: Node): Node {
  let inner = node;
  while (CASTS.has(inner.type)) inner = (inner as t.TSAsExpression).expression;
  return inner;
}

/** Without casts and `await`. */
export function bare(node: Node): Node {
  let inner = withoutCasts(node);
  while (inner.type === 'AwaitExpression') inner = withoutCasts(inner.argument);
  return inner;
}

export function nameOf(node: Node | null | undefined): string | undefined {
  return node?.type === 'Identifier' ? node.name : undefined;
}

export function stringOf(node: Node | null | undefined): string | undefined {
  const value = node && withoutCasts(node);
  if (value?.type === 'StringLiteral') return value.value;
  if (value?.type !== 'TemplateLiteral' || value.expressions.length > 0) return undefined;
  return value.quasis[0]?.value.cooked ?? undefined;
}

function plainKey(key: Node, computed: boolean | null | undefined): string | undefined {
  if (key.type === 'PrivateName') return `#${key.id.name}`;
  if (computed) return stringOf(key);
  return key.type === 'NumericLiteral' ? String(key.value) : (nameOf(key) ?? stringOf(key));
}

/** The name of a property or class member, unless it is computed. */
export function keyOf(member: Node): string | undefined {
  return 'key' in member ? plainKey(member.key, 'computed' in member && member.computed) : undefined;
}

export function memberName(node: MemberNode): string | undefined {
  return plainKey(node.property, node.computed);
}

/** `a.b.c` as text; undefined for anything but plain names. */
export function dottedName(node: Node): string | undefined {
  let suffix = '';
  let head = withoutCasts(node);
  for (; isMember(head); head = withoutCasts(head.object)) {
    const name = memberName(head);
    if (name === undefined) return undefined;
    suffix = `.${name}${suffix}`;
  }
  if (head.type === 'MetaProperty') return `${head.meta.name}.${head.property.name}${suffix}`;
  const root = head.type === 'ThisExpression' ? 'this' : nameOf(head);
  return root === undefined ? undefined : root + suffix;
}

/** The parts of `object.name(...args)`. */
export function methodCall(node: Node): { object: Node; name: string; args: readonly Node[] } | undefined {
  if (!isCall(node)) return undefined;
  const callee = withoutCasts(node.callee);
  return isMember(callee) ? { object: callee.object, name: memberName(callee) ?? '', args: node.arguments } : undefined;
}

export function propertyOf(object: Node | null | undefined, name: string): Node | undefined {
  if (object?.type !== 'ObjectExpression') return undefined;
  const found = object.properties.find((property) => keyOf(property) === name);
  return found?.type === 'ObjectProperty' ? withoutCasts(found.value) : found;
}

/** The names that a parameter or declaration binds. */
export function boundNames(pattern: Node | null): t.Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    case 'TSParameterProperty':
      return boundNames(pattern.parameter);
    case 'ObjectProperty':
      return boundNames(pattern.value);
    case 'ObjectPattern':
      return pattern.properties.flatMap(boundNames);
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    default:
      return [];
  }
}

/** Without TypeScript's `this` parameter. */
export function parametersOf(fn: t.Function | t.TSDeclareMethod): Node[] {
  return fn.params.filter((parameter) => nameOf(parameter) !== 'this');
}

export function decoratorsOf(node: Node): t.Decorator[] {
  return ('decorators' in node && node.decorators) || [];
}

export function statementsIn(node: Node | null | undefined): readonly Node[] {
  if (!node) return [];
  return node.type === 'BlockStatement' ? node.body : [node];
}

/** A function's statements; an arrow's expression counts as its `return`. */
export function bodyOf(fn: t.Function): readonly Node[] {
  const { body } = fn;
  if (body.type === 'BlockStatement') return body.body;
  return [{ type: 'ReturnStatement', argument: body, start: body.start, end: body.end, loc: body.loc }];
}

/** What an `export` statement declares, or the statement itself. */
export function declarationIn(statement: Node): Node {
  const exporting = statement.type === 'ExportNamedDeclaration' || statement.type === 'ExportDefaultDeclaration';
  return (exporting && statement.declaration) || statement;
}

const TYPE_DECLARATIONS =
  /^(TS(Interface|TypeAlias|NamespaceExport)Declaration|TSDeclareFunction|TSIndexSignature|Declare\w+|TypeAlias|OpaqueType|InterfaceDeclaration)$/;

export function concernsTypesAlone(node: Node): boolean {
  return TYPE_DECLARATIONS.test(node.type) || ('declare' in node && node.declare === true);
}
