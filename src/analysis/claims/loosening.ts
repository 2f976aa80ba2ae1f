import type { Check, CheckKind } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import type { Claim } from './claim.js';
import { type IsSubtype, implies, widensTolerance } from './implies.js';
import { isAnyException } from './quality.js';

/** How much a kind of predicate usually says. It orders those of which neither implies the other. */
const RANK: Partial<Record<CheckKind, number>> = {
  exact: 5,
  approximate: 4,
  partial: 3,
  among: 3,
  bound: 3,
  type: 2,
  truthy: 1,
  exists: 1,
};

const WITHIN_KIND: Partial<Record<CheckKind, string>> = {
  exact: 'a wildcard for a value',
  bound: 'a wider bound',
  partial: 'a shorter match',
};

/** What the new claim lets through that the old one did not, in a few words; null if it is no looser. */
export function loosening(old: Claim, current: Claim, isSubtype: IsSubtype): string | null {
  const [a, b] = [old.predicate, current.predicate];
  const isSameSubject = old.subjects[0] === current.subjects[0];
  const follows = { ...current, guarded: old.guarded };
  if (implies(follows, old, isSubtype)) return null;
  if (isSameSubject && a.kind === 'approximate' && b.kind === a.kind)
    return widensTolerance(a, b) ? 'a wider tolerance' : null;
  const isLooser = implies(old, follows, isSubtype) || ranksLower(old, current);
  if (!isLooser || (a.negated && a.kind !== 'called' && isSameSubject)) return null;
  if (!isSameSubject)
    return current.subjects.includes(old.subjects[0]) && a.kind !== 'called'
      ? 'only a part is checked'
      : 'other values pass too';
  if (a.kind !== b.kind || b.negated)
    return b.kind === 'snapshot' ? 'a snapshot for a stated value' : 'a looser matcher';
  if (a.kind === 'throws') return looserException(a, b);
  if (a.kind === 'called') return looserCall(a, b);
  return WITHIN_KIND[a.kind] ?? 'more values pass';
}

function ranksLower({ predicate: a, subjects }: Claim, { predicate: b, subjects: others }: Claim): boolean {
  const rank = RANK[b.kind] ?? Number.POSITIVE_INFINITY;
  // The number of calls, then only a bound on it:  send.assert_called_once()  becomes  send.call_count >= 1
  if (a.kind === 'called' && others.includes(subjects[0], 1))
    return (a.negated || a.expected?.kind === 'literal') && rank < 4 && b.kind !== 'partial';
  if (subjects[0] !== others[0]) return subjects.includes(others[0]) && b.kind === 'type' && (RANK[a.kind] ?? 0) > rank;
  if (a.kind === 'called' && b.kind === 'called')
    return !a.negated && !b.negated && hasArguments(a) && b.expected?.kind !== 'list';
  if (a.kind === 'throws' && b.kind === 'throws') return !b.negated && !!a.message && !b.message && !!a.expected;
  return (
    !(b.kind === 'truthy' && b.negated) &&
    (b.negated ? Math.min(rank, 1.5) : rank) < (a.kind === 'snapshot' ? 5 : (RANK[a.kind] ?? 0))
  );
}

function hasArguments({ expected }: Check): boolean {
  return expected?.kind === 'list' && expected.items.length > 0;
}

function looserCall(a: Check, b: Check): string {
  if (b.expected?.kind === 'list') return 'a wildcard for an argument';
  return hasArguments(a) ? 'any arguments pass' : 'any number of calls passes';
}

function looserException(a: Check, b: Check): string {
  if (isAnyException(b)) return 'any exception passes';
  if (a.message && !b.message) return 'any message passes';
  return printExpr(a.message) === printExpr(b.message) ? 'a wider exception type' : 'a shorter message';
}
