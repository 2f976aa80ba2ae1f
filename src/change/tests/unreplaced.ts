import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, someExpr } from '../../model/walk.js';
import type { TracedCheck } from '../trace/types.js';
import { subjectOf } from './claims.js';
import type { Gains } from './gains.js';
import type { LossInput } from './losses.js';
import { isPartOf } from './strength.js';

const MOCK_RECORD = /^(.+?)\.(call(ed|s|_?count|_?args\w*)|mock(_calls)?|await_\w+)\b/i;

/** The checks of one test, once those that are on both sides have been paired. */
interface Unpaired {
  readonly gone: readonly TracedCheck[];
  readonly fresh: readonly TracedCheck[];
  /** All that the test has now. */
  readonly all: readonly TracedCheck[];
}

/** The checks that went with nothing in their place. */
export function unreplaced(
  { gone, fresh, all }: Unpaired,
  old: Definition,
  { base, behaviourChanged }: LossInput,
  gains: Gains,
): TracedCheck[] {
  if (gone.length === 0) return [];
  const exact = all.filter(({ check }) => (check.kind === 'exact' || check.kind === 'snapshot') && !check.negated);
  // A new match with a whole list fixes its length and each of its items.
  const earlier = new Set(base.effective(old).map(({ text }) => text));
  const lists = all.filter(
    ({ check, text }) =>
      check.kind === 'partial' && !check.negated && check.expected?.kind === 'list' && !earlier.has(text),
  );
  const pinned = new Set([...exact, ...lists].map(subjectOf));
  const hadOnlyWeak = base.effective(old).every((traced) => base.weaknessOf(traced, old));
  const lost = gone.filter((traced) => {
    const { check } = traced;
    // An error that nothing handles fails the test by itself.
    if (check.kind === 'fail') return all.length === 0 && traced.runs !== 'on-error';
    if (check.kind === 'throws' && check.negated) return false;
    // A guard, or a looser check of a value that is still pinned whole, added nothing.
    if (base.weaknessOf(traced, old) && check.kind !== 'throws') {
      const isLookedInto = all.some((other) => subjectOf(other).includes(subjectOf(traced)));
      return old.kind === 'test' && (all.length === 0 || (hadOnlyWeak && !isLookedInto));
    }
    if (check.kind === 'called' && check.expected?.kind !== 'list' && all.some((other) => saysCount(other, traced)))
      return false;
    return !isImplied(traced, pinned) && !(behaviourChanged && gains.restates(traced));
  });
  // A test whose every check is new states the changed behaviour afresh.
  const restated = behaviourChanged && fresh.length > 0 && fresh.length === all.length;
  // One check of a mock's call says what separate checks of its count and arguments said.
  const spied = new Set(
    all.filter(({ check }) => check.kind === 'called' && check.expected?.kind === 'list').map(subjectOf),
  );
  const missed = lost.filter((traced) => !spied.has(MOCK_RECORD.exec(subjectOf(traced))?.[1] ?? ''));
  // What a library's own check covered is not known, so any new check may cover it.
  const known = fresh.length ? missed.filter(({ check }) => check.kind !== 'unknown') : missed;
  const sites = new Set(known.map(({ line }) => line)).size;
  return fresh.some(mayStandForSeveral) || restated || sites <= fresh.length ? [] : missed;
}

/** Whether a check of a mock says all that another said: that it was called, or how often. */
function saysCount(current: TracedCheck, old: TracedCheck): boolean {
  if (subjectOf(current) !== subjectOf(old) || current.check.negated !== old.check.negated) return false;
  const count = printExpr(old.check.expected);
  return count === '' || (count === '1' && current.check.expected?.kind === 'list' && /once/i.test(current.text));
}

function isImplied({ check: { subject, kind, expected, negated } }: TracedCheck, pinned: ReadonlySet<string>): boolean {
  if (kind === 'partial' && !negated && expected?.kind === 'literal') {
    // That a key is there follows from a check of its value.
    const whole = printExpr(subject);
    if (pinned.has(`${whole}.${expected.value}`) || pinned.has(`${whole}[${printExpr(expected)}]`)) return true;
  }
  return (
    subject !== null &&
    someExpr(
      subject,
      (part) =>
        pinned.has(printExpr(part)) && (part === subject ? kind !== 'exact' : isPartOf(subject, printExpr(part))),
    )
  );
}

function mayStandForSeveral({ check }: TracedCheck): boolean {
  return (
    check.kind === 'snapshot' ||
    check.kind === 'unknown' ||
    (check.kind === 'throws' && !check.negated) ||
    (check.expected !== null && childrenOf(check.expected).length > 1)
  );
}
