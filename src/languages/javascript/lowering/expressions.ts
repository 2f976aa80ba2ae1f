import type * as t from '@babel/types';
import { BASE_RECEIVER, type Entry, type Expr, RECEIVER } from '../../../model/code.js';
import {
  bare,
  children,
  dottedName,
  isCall,
  isMember,
  isNode,
  keyOf,
  lineOf,
  type MemberNode,
  memberName,
  type Node,
  nameOf,
  stringOf,
  walk,
  withoutCasts,
} from '../syntax/nodes.js';
import { scopeDeclaring } from '../syntax/scope.js';
import { lowerTestApi } from '../testing/index.js';
import { lowerCall } from './calls.js';
import {
  awaited,
  type Context,
  callExpr,
  evaluateStep,
  listExpr,
  literal,
  memberExpr,
  nameExpr,
  operation,
  type Use,
  undefinedExpr,
} from './context.js';
import { lowerElement } from './elements.js';
import { lowerClass, lowerFunction } from './functions.js';
import { lowerBinary, lowerUnary } from './operators.js';
import { lowerAssignment } from './patterns.js';

/** Under the model's limit, since one node may become several levels. */
const MAX_DEPTH = 90;

export function lowerAll(nodes: readonly (Node | null)[], context: Context): Expr[] {
  return nodes.filter(isNode).map((node) => lower(node, context));
}

export function lower(wrapped: Node, outer: Context, use: Use = {}): Expr {
  const node = bare(wrapped);
  if (outer.depth >= MAX_DEPTH) return namesIn(node);
  const context = { ...outer, depth: outer.depth + 1 };
  const { testCode } = context.scope.source.options;
  const special = testCode && (isCall(node) || isMember(node)) ? lowerTestApi(node, context, use) : undefined;
  const value = special ?? lowerLeaf(node) ?? lowerCompound(node, context);
  return testCode && withoutCasts(wrapped) !== node ? awaited(value) : value;
}

function lowerLeaf(node: Node): Expr | undefined {
  const text = stringOf(node);
  if (text !== undefined) return literal(node, 'string', text);
  switch (node.type) {
    case 'Identifier':
      return node.name === 'undefined' ? undefinedExpr(node) : nameExpr(node, node.name);
    case 'JSXIdentifier':
      return nameExpr(node, node.name);
    case 'ThisExpression':
      return nameExpr(node, RECEIVER);
    case 'Super':
      return nameExpr(node, BASE_RECEIVER);
    case 'NumericLiteral':
      return literal(node, 'number', String(node.value));
    case 'BigIntLiteral':
      return literal(node, 'number', String(BigInt(node.value)));
    case 'BooleanLiteral':
      return literal(node, 'boolean', String(node.value));
    case 'NullLiteral':
      return literal(node, 'null', 'null');
    case 'RegExpLiteral':
      return literal(node, 'pattern', node.flags ? `(?${node.flags})${node.pattern}` : node.pattern);
    case 'MetaProperty':
      return nameExpr(node, `${node.meta.name}.${node.property.name}`);
    default:
      return undefined;
  }
}

function lowerCompound(node: Node, context: Context): Expr {
  switch (node.type) {
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return lowerMember(node, context);
    case 'JSXMemberExpression':
      return memberExpr(lower(node.object, context), node.property.name);
    case 'TSQualifiedName':
      return memberExpr(lower(node.left, context), node.right.name);
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
    case 'ImportExpression':
      return lowerCall(node, context);
    case 'TaggedTemplateExpression':
      return callExpr(lower(node.tag, context), [lower(node.quasi, context)]);
    case 'TemplateLiteral':
      return operation(node, 'template', templateParts(node, context));
    case 'ArrayExpression':
      return listExpr(
        node,
        node.elements.map((item) => (item ? lower(item, context) : undefinedExpr(node))),
      );
    case 'ObjectExpression':
      return { kind: 'map', entries: node.properties.map((each) => lowerEntry(each, context)), line: lineOf(node) };
    case 'SpreadElement':
    case 'JSXSpreadAttribute':
      return operation(node, 'spread', [lower(node.argument, context)]);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
    case 'ObjectMethod':
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return lowerFunction(node, context);
    case 'ClassExpression':
    case 'ClassDeclaration':
      return lowerClass(node, context);
    case 'UnaryExpression':
      return lowerUnary(node, context);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return lowerBinary(node, context);
    case 'ConditionalExpression':
      return operation(node, 'conditional', lowerAll([node.test, node.consequent, node.alternate], context));
    case 'AssignmentExpression':
    case 'UpdateExpression':
      return lowerAssignment(node, context);
    case 'SequenceExpression':
      for (const part of node.expressions.slice(0, -1)) context.out.push(evaluateStep(part, lower(part, context)));
      return lower(node.expressions.at(-1) ?? node, context);
    case 'YieldExpression':
      return operation(node, 'yield', [node.argument ? lower(node.argument, context) : undefinedExpr(node)]);
    case 'JSXElement':
    case 'JSXFragment':
      return lowerElement(node, context);
    case 'TSEnumDeclaration':
      return lowerEnum(node, context);
    case 'JSXExpressionContainer':
      return lower(node.expression, context);
    default:
      return namesIn(node);
  }
}

/** An expression of which only the names that it uses are kept. */
function namesIn(root: Node): Expr {
  const names = new Map<string, Expr>();
  const labels = new Set<Node>();
  walk(root, (node) => {
    if (isMember(node) && !node.computed) labels.add(node.property);
    if ('key' in node && keyOf(node) !== undefined && !children(node).every((child) => child === node.key)) {
      labels.add(node.key);
    }
    if (node.type === 'Identifier' && !labels.has(node)) names.set(node.name, nameExpr(node, node.name));
    return true;
  });
  return operation(root, 'opaque', [...names.values()]);
}

export function lowerMember(node: MemberNode, context: Context, called = false): Expr {
  const name = memberName(node);
  const { source } = context.scope;
  if (name !== undefined && /^(module\.)?exports$/.test(dottedName(node.object) ?? '')) {
    const local = source.ownExports().localOf.get(name);
    if (local !== undefined) return nameExpr(node, local);
  }
  const object = lower(node.object, context);
  // A prototype's members are its class's.
  if (name === 'prototype') return object;
  if (name !== undefined) {
    const line = lineOf(node.property);
    return called ? { kind: 'member', object, name, line } : memberExpr(object, name, line);
  }
  const key = lower(node.property, context);
  const holdsCode =
    object.kind === 'name' &&
    (object.name === RECEIVER ||
      (!scopeDeclaring(object.name, context.scope) && source.importOf(object.name)?.name === null));
  if ((called || holdsCode) && key.kind !== 'literal') return operation(node, 'lookup', [object, key]);
  return { kind: 'index', object, key, line: lineOf(node) };
}

export function lowerKey(member: Node & { key: Node }, context: Context): Expr {
  const key = keyOf(member);
  return key === undefined ? lower(member.key, context) : literal(member, 'string', key);
}

function lowerEntry(property: t.ObjectExpression['properties'][number], context: Context): Entry {
  if (property.type === 'SpreadElement') return { key: null, value: lower(property.argument, context) };
  const value = property.type === 'ObjectProperty' ? property.value : property;
  return { key: lowerKey(property, context), value: lower(value, context) };
}

function templateParts(node: t.TemplateLiteral, context: Context): Expr[] {
  return node.quasis.flatMap((quasi, index) => [
    ...(quasi.value.raw ? [literal(quasi, 'string', quasi.value.cooked ?? quasi.value.raw)] : []),
    ...lowerAll([node.expressions[index] ?? null], context),
  ]);
}

function lowerEnum(node: t.TSEnumDeclaration, context: Context): Expr {
  const entries = node.members.map((member, index) => ({
    key: literal(member, 'string', nameOf(member.id) ?? stringOf(member.id) ?? ''),
    value: member.initializer ? lower(member.initializer, context) : literal(member, 'number', String(index)),
  }));
  return { kind: 'map', entries, line: lineOf(node) };
}
