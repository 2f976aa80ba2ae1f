// Makes and reads neutral expressions.

import type { Expr, ExprOf, LiteralType, Operator } from '../model/code.js';

export type Call = ExprOf<'call'>;

export function nameExpr(name: string, line: number): Expr {
  return { kind: 'name', name, line };
}

export function member(object: Expr, name: string, line = object.line): Expr {
  return { kind: 'member', object, name, line };
}

export function literal(type: LiteralType, value: string, line: number): Expr {
  return { kind: 'literal', type, value, line };
}

export function operation(operator: Operator, operands: readonly Expr[], line = operands[0]?.line ?? 0): Expr {
  return { kind: 'operation', operator, operands, line };
}

export function list(items: readonly Expr[], line: number): Expr {
  return { kind: 'list', items, line };
}

export function call(callee: Expr, given: readonly Expr[], findsPart = false): Call {
  return { kind: 'call', callee, args: given.map((value) => ({ name: null, value })), findsPart, line: callee.line };
}

/** `a.b.c` for a chain of members, and otherwise the empty string. */
export function dotted(expr: Expr): string {
  if (expr.kind === 'name') return expr.name;
  const object = expr.kind === 'member' && dotted(expr.object);
  return object ? `${object}.${expr.name}` : '';
}

/** The calls of methods in a chain, from its start: `b(1)` and `c(2)` for `a.b(1).c(2)`. */
export function methodCallsIn(expr: Expr): Call[] {
  return expr.kind === 'call' && expr.callee.kind === 'member' ? [...methodCallsIn(expr.callee.object), expr] : [];
}

export function positional(call: Call): Expr[] {
  return call.args.filter(({ name }) => name === null).map(({ value }) => value);
}

export function values(call: Call): Expr[] {
  return call.args.map(({ value }) => value);
}

export function keyword(call: Call, ...names: string[]): Expr | undefined {
  return call.args.find(({ name }) => name !== null && names.includes(name))?.value;
}

/** An argument that may be given by position or by name. */
export function argument(call: Call, position: number, ...names: string[]): Expr | undefined {
  return positional(call)[position] ?? keyword(call, ...names);
}

export function stringOf(expr: Expr | undefined): string | undefined {
  return expr?.kind === 'literal' && expr.type === 'string' ? expr.value : undefined;
}

/** NaN for anything but a number, or a power such as `10**-3`. */
export function numberOf(expr: Expr | undefined): number {
  if (expr?.kind === 'literal' && expr.type === 'number') return Number(expr.value);
  const [base, exponent] = operandsOf(expr, '**');
  return base ? numberOf(base) ** numberOf(exponent) : Number.NaN;
}

export function isTrue(expr: Expr | undefined): boolean {
  return expr?.kind === 'literal' && expr.type === 'boolean' && expr.value === 'true';
}

export function isNull(expr: Expr | undefined): boolean {
  return expr?.kind === 'literal' && expr.type === 'null';
}

/** Empty unless the expression is this operation. */
export function operandsOf(expr: Expr | undefined, operator: Operator): readonly Expr[] {
  return expr?.kind === 'operation' && expr.operator === operator ? expr.operands : [];
}
