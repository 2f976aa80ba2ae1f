// What the checks of all libraries are built from.

import type { Check, Expr, Operator, Step, Steps } from '../../../model/code.js';
import { mapChildren } from '../../../model/walk.js';
import { call, list, literal, member, numberOf, operation, values } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { holds, type WrittenClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';

/** `text` stands in for the source, where several checks share one statement. */
export type Claim = WrittenClaim & Partial<Pick<Check, 'text'>>;

/** Reads a matcher: the value under test, and what the matcher is given. */
export type Reader = (subject: Expr, given: readonly Expr[], scope: Scope) => Claim | Claim[] | undefined;

export function checkStep(claim: Claim, node: Node, body: Steps = [], targets: readonly Expr[] = []): Step {
  const [subject, expected] = [claim.subject, claim.expected].map((side) => (side ? inNeutralForm(side) : null));
  const check = { negated: false, text: oneLine(node), ...node.span, ...claim, subject, expected } as Check;
  return { kind: 'check', check, targets, body, ...node.span };
}

/** The collections' methods as the operators of other languages, so that a check of a whole speaks for its parts. */
function inNeutralForm(written: Expr): Expr {
  const expr = mapChildren(written, inNeutralForm);
  if (expr.kind !== 'call' || expr.callee.kind !== 'member') return expr;
  const { object, name } = expr.callee;
  const [first, second] = values(expr);
  if (!first && (name === 'size' || name === 'length')) return sizeOf(object);
  if (!first && name === 'isEmpty') return operation('==', [sizeOf(object), literal('number', '0', expr.line)]);
  // `equals(null)` asks the method, and says nothing of whether the value exists.
  if (first?.kind === 'literal' && first.type === 'null') return expr;
  const isOnType = object.kind === 'name' && /^[A-Z][a-z]/.test(object.name);
  if (first && !second && name === 'get' && !isOnType) return { kind: 'index', object, key: first, line: expr.line };
  if (first && name === 'equals' && (!second || (object.kind === 'name' && /^(Objects|Arrays)$/.test(object.name))))
    return operation('==', second ? [first, second] : [object, first]);
  return expr;
}

export const sizeOf = (value: Expr): Expr => operation('length', [value]);
export const asked = (value: Expr, method: string, ...given: Expr[]): Expr => call(member(value, method), given);

// Comparisons are given as plain conditions, so that every spelling is one check.
export const compares =
  (operator: Operator): Reader =>
  (subject, [expected]) =>
    expected && holds(operation(operator, [subject, expected]));

export const equal = compares('==');
export const isValue =
  (type: 'null' | 'number' | 'boolean', value: string, operator: Operator = '=='): Reader =>
  (subject, _, scope) =>
    compares(operator)(subject, [literal(type, value, subject.line)], scope);
export const isNull = isValue('null', 'null');
export const isTrue: Reader = (subject) => holds(subject);

export const ofPart =
  (part: (subject: Expr) => Expr, read: Reader): Reader =>
  (subject, given, scope) =>
    read(part(subject), given, scope);

export const isEmpty = ofPart(sizeOf, isValue('number', '0'));
export const hasEach: Reader = (subject, given) => given.map((expected) => ({ kind: 'partial', subject, expected }));
export const isAmong: Reader = (subject, given) => ({ kind: 'among', subject, expected: list(given, subject.line) });
export const hasExactly: Reader = (subject, given, scope) => equal(subject, [list(given, subject.line)], scope);
export const hasEntry: Reader = (subject, [key, value], scope) =>
  key && value && equal(asked(subject, 'get', key), [value], scope);

export const not =
  (read: Reader): Reader =>
  (subject, given, scope) => {
    const claims = read(subject, given, scope);
    return claims && [claims].flat().map((claim) => ({ ...claim, negated: !claim.negated }));
  };

/** `margin` is a number, or a call that holds one, such as `within(0.1)` or `withPercentage(5)`. */
export const isClose: Reader = (subject, [expected, margin], scope) => {
  if (!expected || !margin) return undefined;
  const written = scope.constant(margin);
  const amount = numberOf(scope.constant(written.kind === 'call' ? (values(written)[0] ?? written) : written));
  if (amount === 0) return equal(subject, [expected], scope);
  const isRelative = /percent/i.test(scope.nodeOf(margin)?.text ?? '');
  const tolerance = isRelative ? { absolute: 0, relative: amount / 100 } : { absolute: amount, relative: 0 };
  return { kind: 'approximate', subject, expected, ...(!Number.isNaN(amount) && { tolerance }) };
};
