import type { CheckKind } from '../../model/code.js';
import type { Claim } from './claim.js';
import { type IsSubtype, implies, widensTolerance } from './implies.js';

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
  approximate: 'a wider tolerance',
  bound: 'a wider bound',
  partial: 'a shorter match',
  called: 'other calls pass too',
  throws: 'a wider exception type, or less of its message',
};

/** What the new claim lets through that the old one did not, in a few words; null if it is no looser. */
export function loosening(old: Claim, current: Claim, isSubtype: IsSubtype): string | null {
  const [a, b] = [old.predicate, current.predicate];
  const unguarded = { ...current, guarded: old.guarded };
  if (implies(unguarded, old, isSubtype) || !(implies(old, unguarded, isSubtype) || ranksLower(old, current)))
    return null;
  if (old.subjects[0] !== current.subjects[0])
    return current.subjects.includes(old.subjects[0]) ? 'only a part is checked' : 'other values pass too';
  if (a.negated) return null;
  if (a.kind === b.kind && !b.negated) return WITHIN_KIND[a.kind] ?? 'more values pass';
  return b.kind === 'snapshot' ? 'a snapshot for a stated value' : 'a looser matcher';
}

function ranksLower({ predicate: a, subjects }: Claim, { predicate: b, subjects: others }: Claim): boolean {
  const rank = RANK[b.kind] ?? Number.POSITIVE_INFINITY;
  // The number of calls, then only a bound on it:  send.assert_called_once()  becomes  send.call_count >= 1
  if (a.kind === 'called' && others.includes(subjects[0], 1)) return a.expected?.kind !== 'list' && rank < 4;
  if (subjects[0] !== others[0]) return subjects.includes(others[0]) && b.kind === 'type' && (RANK[a.kind] ?? 0) > rank;
  if (b.negated) return b.kind !== 'truthy' && b.kind in RANK && (RANK[a.kind] ?? 0) > 1;
  if (a.kind !== b.kind) return rank < (RANK[a.kind] ?? 0);
  if (a.kind === 'called')
    return a.expected?.kind === 'list' && a.expected.items.length > 0 && b.expected?.kind !== 'list';
  return a.kind === 'throws' ? Boolean(a.message && !b.message && a.expected) : widensTolerance(a, b);
}
