import { textOf } from '../syntax/nodes.js';
import { type Mutator, replaced, replacedOperator } from './edit.js';

const BOUNDARIES: Readonly<Record<string, string>> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const OPPOSITES: Readonly<Record<string, string>> = { '===': '!==', '!==': '===', '==': '!=', '!=': '==' };

export const comparisonBoundary: Mutator = (node, text) => {
  const replacement = node.type === 'BinaryExpression' && BOUNDARIES[node.operator];
  return replacement ? replacedOperator('comparison-boundary', node, text, replacement) : [];
};

export const negatedCondition: Mutator = (node, text, parent) => {
  const opposite = node.type === 'BinaryExpression' && OPPOSITES[node.operator];
  if (opposite) return replacedOperator('negated-condition', node, text, opposite);
  // A loop's condition is left alone: its negation mostly hangs.
  const isTest = (parent.type === 'IfStatement' || parent.type === 'ConditionalExpression') && parent.test === node;
  return isTest ? replaced('negated-condition', node, `!(${textOf(node, text)})`) : [];
};

export const booleanOperator: Mutator = (node, text) => {
  if (node.type !== 'LogicalExpression' || node.operator === '??') return [];
  return replacedOperator('boolean-operator', node, text, node.operator === '&&' ? '||' : '&&');
};
