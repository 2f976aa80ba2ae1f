// The many ways to compare two values, as one equality.
import type { Expr } from '../../../model/code.js';
import { printExpr } from '../../../model/print.js';
import { lastName, someExpr } from '../../../model/walk.js';
import { type Call, operandsOf, operation, values } from '../../expressions.js';
import type { Scope } from '../lowering/scope.js';

const EQUALS =
  /^(reflect\.DeepEqual|(.*\/)?(bytes|slices|maps|cmp|proto)\.Equal|.*\/assert\.ObjectsAreEqual(Values)?)$/;
const DIFFERS = /\/(cmp\.Diff|pretty\.(Diff|Compare)|deep\.Equal)$/;
const WANTED = /^(want|exp(ect|[A-Z]|$)|golden)/i;

/** What is written as the expected value goes to the right. */
export function facing(left: Expr, right: Expr): [subject: Expr, expected: Expr] {
  const isWanted = (side: Expr): boolean =>
    someExpr(side, (part) => part.kind !== 'call' && WANTED.test(lastName(part)));
  return isWanted(left) && !isWanted(right) ? [right, left] : [left, right];
}

/** `reflect.DeepEqual(a, b)` is `a == b`, and `cmp.Diff(a, b)` is `a != b`. */
export function comparingCall(call: Call, scope: Scope): Expr | undefined {
  const name = scope.qualified(call);
  const [left, right, ...options] = values(call);
  const operator = EQUALS.test(name) ? '==' : DIFFERS.test(name) ? '!=' : undefined;
  if (!left || !right || !operator) return undefined;
  const [subject, expected] = name.endsWith('cmp.Diff') ? facing(right, left) : facing(left, right);
  for (const value of options) scope.hoisted.push({ kind: 'evaluate', value, line: call.line, endLine: call.line });
  const ignoresParts = options.some((option) =>
    /^Ignore(Fields|Types|MapEntries|SliceElements)$/.test(lastName(option)),
  );
  return operation(operator, [subject, ignoresParts ? operation('matching', [expected]) : expected], call.line);
}

export const isDifference = (value: Expr, scope: Scope): boolean => operandsOf(scope.follow(value), '!=').length > 0;

/** A difference that is not empty is the inequality itself:  diff != ""   len(diff) > 0 */
export function comparison(written: Expr, scope: Scope): Expr {
  if (written.kind !== 'operation' || !/^(==|!=|>)$/.test(written.operator)) return written;
  const [left, right] = written.operands as [Expr, Expr];
  const difference = operandsOf(left, 'length')[0] ?? left;
  if (/^(""|null|0)$/.test(printExpr(right)) && isDifference(difference, scope))
    return written.operator === '==' ? operation('not', [difference]) : difference;
  return written.operator === '>' ? written : { ...written, operands: facing(left, right) };
}
