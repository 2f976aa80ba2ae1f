// What an expression shows by its form alone.

import type { Expr, ExprOf } from '../model/code.js';
import { childrenOf } from '../model/walk.js';

const CONDITIONS = new Set(['==', '!=', '<', '<=', '>', '>=', 'not', 'in', 'instanceof', 'boolean']);

export function isOperation(
  expr: Expr | null | undefined,
  ...operators: string[]
): expr is ExprOf<'operation'> & { operator: string } {
  return expr?.kind === 'operation' && operators.includes(expr.operator);
}

export function isCondition(expr: Expr | null): boolean {
  return expr?.kind === 'operation' && CONDITIONS.has(expr.operator);
}

/** Written out in full, with no name or call in it. */
export function isConstant(expr: Expr | null): boolean {
  if (!expr || expr.kind === 'literal') return expr !== null;
  if (
    expr.kind === 'operation' &&
    (expr.operands.length === 0 || !/^(\W+|not|and|or|length|boolean)$/.test(expr.operator))
  )
    return false;
  return (
    (expr.kind === 'list' || expr.kind === 'map' || expr.kind === 'operation') && childrenOf(expr).every(isConstant)
  );
}

/** The truth of a literal; null for anything else. */
export function truthOf(expr: Expr | null | undefined): boolean | null {
  if (expr?.kind === 'literal')
    return expr.type === 'string' ? expr.value !== '' : !['false', 'null', 'undefined', '0'].includes(expr.value);
  if (expr?.kind !== 'operation') return null;
  const truths = expr.operands.map(truthOf);
  if (expr.operator === 'not') return truths[0] == null ? null : !truths[0];
  if (expr.operator === 'or' && truths.includes(true)) return true;
  return expr.operator === 'and' && truths.includes(false) ? false : null;
}
