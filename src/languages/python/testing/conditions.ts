// Conditions whose meaning only a Python programmer would see.

import type { Expr } from '../../../model/code.js';
import type { WrittenClaim } from '../../written-claim.js';
import { argument, type Call, dotted, isNull, isTrue, numberOf, operandsOf, positional } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';
import { mockClaim } from './called.js';
import { negate } from './readers.js';
import { approx, CLOSENESS, within } from './tolerances.js';

/** Undefined for a condition that the analysis can take apart as it is. */
export function conditionClaim(condition: Expr, scope: Scope): WrittenClaim | undefined {
  if (condition.kind === 'literal' && /^(false|0)$/.test(condition.value) && condition.type !== 'string') {
    return { kind: 'fail', subject: null };
  }
  if (condition.kind === 'member' && condition.name === 'called') return { kind: 'called', subject: condition.object };
  if (condition.kind === 'member') return misspelling(condition, scope);
  if (condition.kind === 'call') return mockClaim(condition, scope) ?? predicateClaim(condition, scope);
  if (condition.kind !== 'operation') return undefined;
  const [left, right] = condition.operands;
  if (left && condition.operator === 'not') return negated(conditionClaim(left, scope));
  if (!left || !right) return undefined;
  if (condition.operator === '<' || condition.operator === '<=') return distanceClaim(left, right, scope);
  if (condition.operator !== '==' && condition.operator !== '!=') return undefined;
  const claim = equalityClaim(left, right, scope) ?? equalityClaim(right, left, scope);
  return condition.operator === '==' ? claim : negated(claim);
}

function negated(claim: WrittenClaim | undefined): WrittenClaim | undefined {
  return claim && claim.kind !== 'fail' ? negate(claim) : undefined;
}

/** An attribute of a mock is always true, whether it is called `called_once` or `assert_called_once`. */
function misspelling(condition: Expr, scope: Scope): WrittenClaim | undefined {
  const claim = mockClaim(condition, scope);
  return claim?.defect ? claim : undefined;
}

function equalityClaim(subject: Expr, other: Expr, scope: Scope): WrittenClaim | undefined {
  if (subject.kind === 'member' && /^(call|await)_count$/.test(subject.name) && !isNull(other)) {
    const never = numberOf(other) === 0;
    return { kind: 'called', subject: subject.object, expected: never ? null : other, negated: never };
  }
  if (subject.kind === 'member' && subject.name === 'called' && other.kind === 'literal' && other.type === 'boolean') {
    return { kind: 'called', subject: subject.object, negated: !isTrue(other) };
  }
  const name = scope.qualified(other);
  if (name === 'inline_snapshot.snapshot' || (/^snapshot(_[a-z]+)?$/.test(name) && isFixture(name, scope))) {
    return { kind: 'snapshot', subject, expected: other.kind === 'call' ? (positional(other)[0] ?? null) : null };
  }
  return approx(subject, other);
}

function isFixture(name: string, scope: Scope): boolean {
  const local = scope.locals.get(name);
  return (!local || dotted(local) === name) && !/_(id|name|path|dir)$/.test(name);
}

/** `abs(a - b) < tolerance` */
function distanceClaim(distance: Expr, tolerance: Expr, scope: Scope): WrittenClaim | undefined {
  if (distance.kind !== 'call' || scope.qualified(distance) !== 'abs') return undefined;
  const [subject, expected, more] = operandsOf(positional(distance)[0], '-');
  return subject && expected && !more ? within(subject, expected, numberOf(tolerance), 0) : undefined;
}

function predicateClaim(call: Call, scope: Scope): WrittenClaim | undefined {
  const name = scope.qualified(call);
  const [first, second] = [argument(call, 0, 'a', 'pattern'), argument(call, 1, 'b', 'string')];
  if (first && second) {
    if (/^re\.(search|match|fullmatch)$/.test(name)) return { kind: 'partial', subject: second, expected: first };
    return CLOSENESS.get(name)?.(first, second, call);
  }
  const isAffix = call.callee.kind === 'member' && /^(starts|ends)with$/.test(call.callee.name);
  return isAffix && first ? { kind: 'partial', subject: call.callee.object, expected: first } : undefined;
}
