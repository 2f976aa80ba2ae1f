import type { Expr, Operator } from '../../../model/code.js';
import { holds, type WrittenClaim } from '../../written-claim.js';
import { type Call, list, literal, operation, values } from '../lowering/build.js';

/** Reads the operands of an assertion, the one under test first. */
export type Reader = (subject: Expr, expected: Expr, call: Call) => WrittenClaim;

// Comparisons are given as the condition that `assert` would have, so that both spellings are one check.
export function compares(operator: Operator): Reader {
  return (subject, expected) => holds(operation(operator, [subject, expected]));
}

export const isNone: Reader = (subject) => holds(operation('==', [subject, literal('null', 'null', subject.line)]));

export const contains: Reader = (subject, expected) => holds(operation('in', [expected, subject]));

export function asKind(kind: WrittenClaim['kind']): Reader {
  return (subject, expected) => ({ kind, subject, expected });
}

export function negate(claim: WrittenClaim): WrittenClaim {
  const { kind, subject } = claim;
  if (kind !== 'truthy' || !subject) return { ...claim, negated: !claim.negated };
  const isEquality = subject.kind === 'operation' && subject.operator === '==';
  return { ...claim, subject: isEquality ? { ...subject, operator: '!=' } : operation('not', [subject]) };
}

export function not(reader: Reader): Reader {
  return (subject, expected, call) => negate(reader(subject, expected, call));
}

export function unknownClaim(call: Call, ...more: Expr[]): WrittenClaim {
  return { kind: 'unknown', subject: list([...more, ...values(call)], call.line) };
}
