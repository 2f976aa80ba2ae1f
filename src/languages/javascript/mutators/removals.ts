import { bare, bodyOf, isCall, isFunction, type Node } from '../syntax/nodes.js';
import { type Mutator, replaced } from './edit.js';

/** Valid wherever a statement is, and it cannot join the line above or below. */
const NOTHING = '{}';

export const removedRaise: Mutator = (node) =>
  node.type === 'ThrowStatement' ? replaced('removed-raise', node, NOTHING) : [];

export const removedStatement: Mutator = (node) => {
  if (node.type !== 'ExpressionStatement') return [];
  const value = bare(node.expression);
  const hasEffect = isCall(value)
    ? value.callee.type !== 'Super'
    : /^(Assignment|Update)Expression$/.test(value.type) ||
      (value.type === 'UnaryExpression' && value.operator === 'delete');
  return hasEffect ? replaced('removed-statement', node, NOTHING) : [];
};

export const emptiedBody: Mutator = (node, _, parent) => {
  if (!isFunction(parent) || parent.body !== node || isConstructor(parent) || bodyOf(parent).length === 0) return [];
  if (node.type === 'Identifier' && node.name === 'undefined') return [];
  return replaced('emptied-body', node, node.type === 'BlockStatement' ? NOTHING : 'undefined');
};

const isConstructor = (node: Node): boolean => node.type === 'ClassMethod' && node.kind === 'constructor';
