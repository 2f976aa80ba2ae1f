import type * as t from '@babel/types';
import type { Expr } from '../../../model/code.js';
import { bare, type Node, stringOf } from '../syntax/nodes.js';
import { type Context, literal, operation, undefinedExpr } from './context.js';
import { lower, lowerAll } from './expressions.js';

const OPERATORS: Readonly<Record<string, string>> = { '===': '==', '!==': '!=', '&&': 'and', '||': 'or' };
const CHAINS = /^([-+*/%&|^]|&&|\|\||\?\?)$/;

export function lowerUnary(node: t.UnaryExpression, context: Context): Expr {
  const value = lower(node.argument, context);
  const isNumber = value.kind === 'literal' && value.type === 'number';
  if (isNumber && node.operator === '-') return literal(node, 'number', `-${value.value}`.replace('--', ''));
  if (isNumber && node.operator === 'void') return undefinedExpr(node);
  if (isNumber && node.operator === '+') return value;
  if (node.operator !== '!') return operation(node, node.operator, [value]);
  const twice = value.kind === 'operation' && value.operator === 'not';
  return twice ? operation(node, 'boolean', value.operands) : operation(node, 'not', [value]);
}

export function lowerBinary(node: t.BinaryExpression | t.LogicalExpression, context: Context): Expr {
  const reversed: Node[] = [node.right];
  let left = bare(node.left);
  while (CHAINS.test(node.operator) && left.type === node.type && left.operator === node.operator) {
    reversed.push(left.right);
    left = bare(left.left);
  }
  const operands = lowerAll([left, ...reversed.reverse()], context);
  const operator = OPERATORS[node.operator] ?? node.operator;
  const [first, second] = operands;
  const comparesType = first?.kind === 'operation' && first.operator === 'typeof' && /^[=!]=$/.test(operator);
  if (!comparesType || !second) return operation(node, operator, operands);
  if (stringOf(node.right) === 'undefined') return operation(node, operator, [...first.operands, undefinedExpr(node)]);
  const test = operation(node, 'instanceof', [...first.operands, second]);
  return operator === '==' ? test : operation(node, 'not', [test]);
}
