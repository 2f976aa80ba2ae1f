import type * as t from '@babel/types';
import type { Argument, Expr } from '../../../model/code.js';
import { renderedChildren } from '../syntax/jsx.js';
import { isNode, lineOf } from '../syntax/nodes.js';
import { type Context, listExpr, literal, operation } from './context.js';
import { lower } from './expressions.js';

/** A component is called with its props as named arguments. */
export function lowerElement(node: t.JSXElement | t.JSXFragment, context: Context): Expr {
  const opening = node.type === 'JSXElement' ? node.openingElement : undefined;
  const args = (opening?.attributes ?? []).map((attribute): Argument => {
    if (attribute.type === 'JSXSpreadAttribute') return { name: null, value: lower(attribute, context) };
    const { name } = attribute.name;
    const value = attribute.value ? lower(attribute.value, context) : literal(attribute, 'boolean', 'true');
    return { name: typeof name === 'string' ? name : name.name, value };
  });
  const content = renderedChildren(node).map((child) =>
    isNode(child) ? lower(child, context) : literal(node, 'string', child),
  );
  if (content.length > 0) args.push({ name: 'children', value: listExpr(node, content) });
  const tag = opening?.name;
  if (tag?.type === 'JSXMemberExpression' || (tag?.type === 'JSXIdentifier' && /^[^a-z]/.test(tag.name))) {
    return { kind: 'call', callee: lower(tag, context), args, line: lineOf(node) };
  }
  const label = tag?.type === 'JSXIdentifier' ? tag.name : '';
  return operation(
    node,
    `<${label}>`,
    args.map(({ value }) => value),
  );
}
