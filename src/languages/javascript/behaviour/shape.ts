import type * as t from '@babel/types';
import { renderedChildren } from '../syntax/jsx.js';
import {
  decoratorsOf,
  dottedName,
  isCall,
  isFunction,
  isMember,
  isNode,
  keyOf,
  memberName,
  type Node,
  nameOf,
  parametersOf,
  stringOf,
  withoutCasts,
} from '../syntax/nodes.js';
import { classNamesIn, isFixedStyle, listsUtilityClasses } from './styling.js';

const LAYOUT = new Set(['type', 'start', 'end', 'loc', 'range', 'extra', 'shorthand', 'selfClosing', 'trailingComma']);
const MODIFIERS = new Set(['accessibility', 'readonly', 'override', 'abstract', 'definite', 'variance', 'implements']);
const ANNOTATIONS = new Set(['typeAnnotation', 'returnType', 'predicate']);
const TYPE_ARGUMENTS = new Set(['typeParameters', 'typeArguments', 'superTypeParameters', 'superTypeArguments']);
const OWN_ERROR = /^(Type|Range|Syntax|Reference)?Error$/;
const TYPE_CHECK = /^(expect|assert)\w*Type|^to\w*(TypeOf|Extend|ObjectType)$/;

export interface Shape {
  readonly shape: string;
  /** Every node that it is made of. */
  readonly nodes: readonly Node[];
  /** The nested functions and class bodies that it leaves out, in order. */
  readonly nested: readonly (t.Function | t.ClassBody)[];
}

/** Strings stand for themselves. */
export type ShapePart = Node | string | null | undefined;

/** Writes out every field of the trees, but for those that are known to be layout or types. */
export function shapeOf(roots: readonly ShapePart[]): Shape {
  const words: string[] = [];
  const nodes: Node[] = [];
  const nested: (t.Function | t.ClassBody)[] = [];
  const classNames = new Set<Node>();
  const stack = roots.toReversed();
  while (stack.length > 0) {
    const part = stack.pop();
    if (!isNode(part)) {
      words.push(part ?? '_');
      continue;
    }
    const node = withoutCasts(part);
    nodes.push(node);
    if (isFunction(node) || node.type === 'ClassBody') nested.push(node);
    for (const name of classNamesIn(node)) classNames.add(name);
    const parts = classNames.has(node) ? [asStyle(partsOf(node).join())] : partsOf(node);
    if (parts.length > 1) {
      words.push('(');
      stack.push(')');
    }
    for (const inner of parts.reverse()) stack.push(inner);
  }
  return { shape: words.join(' '), nodes, nested };
}

const asStyle = (text: string): string => `classes:${JSON.stringify(text)}`;

export function withoutStyling(shape: string): string {
  return shape.replace(/ classes:"(?:[^"\\]|\\.)*"/g, '');
}

export function isVersionNumber(name: string | undefined, value: Node | null | undefined): boolean {
  return (
    /^_*(\w+_)?version_*$|[a-z]Version$/i.test(name ?? '') && /^[v^~]?\d+\.\d+\.\d+\S*$/.test(stringOf(value) ?? '')
  );
}

/** All of a function but its name and body. */
export function signatureOf(fn: t.Function): ShapePart[] {
  const flavour = `${fn.async ? 'async ' : ''}function${fn.generator ? '*' : ''}`;
  return [flavour, ...parametersOf(fn)];
}

function keyPart(member: Node & { key: Node }): ShapePart {
  const key = keyOf(member);
  return key === undefined ? member.key : `key:${JSON.stringify(key)}`;
}

/** What marks a class member apart from its value. */
export function memberHeader(member: Node & { key: Node }): ShapePart[] {
  const role = 'kind' in member ? String(member.kind) : 'field';
  return ['static' in member && member.static ? `static ${role}` : role, keyPart(member), ...decoratorsOf(member)];
}

function partsOf(node: Node): ShapePart[] {
  const text = stringOf(node);
  if (text !== undefined) return [listsUtilityClasses(text) ? asStyle(text) : JSON.stringify(text)];
  if (isFunction(node)) {
    const name = node.type === 'FunctionDeclaration' ? [node.id] : [];
    return [node.type, ...name, ...('key' in node ? memberHeader(node) : []), ...signatureOf(node)];
  }
  switch (node.type) {
    case 'Identifier':
      return decoratorsOf(node).length > 0 ? fieldsOf(node) : [`$${node.name}`];
    // The language's own errors are built alike with and without `new`.
    case 'NewExpression':
    case 'CallExpression':
      return OWN_ERROR.test(nameOf(node.callee) ?? '') ? ['new', node.callee, ...node.arguments] : fieldsOf(node);
    case 'ClassBody':
      return ['members'];
    case 'ObjectProperty':
      return [keyPart(node), isVersionNumber(keyOf(node), node.value) ? 'version' : node.value];
    case 'VariableDeclaration':
      return [node.kind === 'const' ? 'let' : node.kind, ...node.declarations];
    case 'JSXElement':
    case 'JSXFragment': {
      const content = renderedChildren(node).map((child) => (isNode(child) ? child : JSON.stringify(child)));
      return ['element', node.type === 'JSXElement' ? node.openingElement : null, ...content];
    }
    case 'JSXOpeningElement':
      return ['tag', node.name, ...node.attributes];
    case 'JSXAttribute':
      return isFixedStyle(node) ? [asStyle(shapeOf([node.name, node.value]).shape)] : fieldsOf(node);
    case 'JSXExpressionContainer':
      return [node.expression];
    case 'TemplateElement':
      return [JSON.stringify(node.value.raw)];
    default:
      return fieldsOf(node);
  }
}

function fieldsOf(node: Node): ShapePart[] {
  const parts: ShapePart[] = [node.type];
  for (const [field, value] of Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (value === null || value === undefined || value === false || isDropped(node, field)) continue;
    if (!Array.isArray(value)) parts.push(field, isNode(value) ? value : JSON.stringify(value));
    else if (value.length > 0) {
      parts.push(field);
      for (const item of value) parts.push(item);
    }
  }
  return parts;
}

function isDropped(node: Node, field: string): boolean {
  if (LAYOUT.has(field) || MODIFIERS.has(field)) return true;
  // A type is reached only from a place where types matter.
  if (node.type.startsWith('TS')) return false;
  if (field === 'optional') return !isCall(node) && !isMember(node);
  // Decorators may read the annotation at run time.
  if (ANNOTATIONS.has(field)) return decoratorsOf(node).length === 0;
  return TYPE_ARGUMENTS.has(field) && !isTypeCheck(node);
}

function isTypeCheck(node: Node): boolean {
  if (!isCall(node)) return false;
  const name = isMember(node.callee) ? memberName(node.callee) : (nameOf(node.callee) ?? dottedName(node.callee));
  return TYPE_CHECK.test(name ?? '');
}
