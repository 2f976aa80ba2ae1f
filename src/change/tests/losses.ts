import type { Check, Expr } from '../../model/code.js';
import { groupBy, takePairs } from '../../model/collections.js';
import type { CaseRow, Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName } from '../../model/walk.js';
import { definitionsIn } from '../names/modules.js';
import { isOperation } from '../trace/refine.js';
import type { TracedCheck } from '../trace/types.js';
import { claimOf, claimsByCase, subjectOf, writtenClaimOf } from './claims.js';
import type { Departures } from './departures.js';
import { Gains } from './gains.js';
import { lostCases } from './lost-cases.js';
import type { Quality } from './quality.js';
import { compilesNow, isAskedAgain, isPrecondition, isSecondLook, isSpareGuard, isStillCalled } from './redundancy.js';
import {
  type Context,
  coversLess,
  expectsSame,
  isAlternativeIn,
  isPartOf,
  loosening,
  onlyBoundsCount,
  onlyFindsPart,
} from './strength.js';
import { unreplaced } from './unreplaced.js';

/** What a test that is on both sides no longer demands. */
export type Loss =
  | { readonly kind: 'loosened'; readonly how: string; readonly before: TracedCheck; readonly after: TracedCheck }
  | { readonly kind: 'lost-check'; readonly checks: readonly TracedCheck[] }
  | { readonly kind: 'lost-case'; readonly rows: readonly CaseRow[] };

export interface LossInput {
  readonly base: Quality;
  readonly head: Quality;
  /** Each new or changed test or helper of the head, with its counterpart. */
  readonly touched: readonly { readonly test: Definition; readonly before: Definition | null }[];
  readonly departures: Departures;
  readonly behaviourChanged: boolean;
}

const writtenSubjectOf = ({ written, inHelper }: TracedCheck): string | null => {
  const subject =
    written.subject?.kind === 'operation' && written.kind === 'truthy' ? written.subject.operands[0] : written.subject;
  return inHelper || !subject || subject.kind === 'literal' ? null : printExpr(subject);
};

const sourceOf = ({ text, written }: TracedCheck): string => `${text}\0${written.text}`;

const isGuardOf = (guard: Check, { kind }: Check): boolean =>
  guard.kind === 'exists' ? kind !== 'exists' : guard.kind === 'type' && (kind === 'exact' || kind === 'approximate');

/** Compares what tests demand before and after, allowing for checks that moved to another test. */
export class Losses {
  readonly gains: Gains;

  constructor(private readonly input: LossInput) {
    this.gains = new Gains(input);
  }

  between(old: Definition, current: Definition): Loss[] {
    const { base, head, departures } = this.input;
    const before = new Set(base.effective(old).filter((traced) => !traced.presumed));
    const all = head.effective(current);
    const after = new Set(all);
    const kept = [
      ...takePairs(before, after, (traced) => claimOf(traced.check)),
      ...takePairs(before, after, writtenClaimOf),
    ];
    // A call that could not be followed makes up for a loss only when it is new.
    const presumed = new Set(base.effective(old).filter((traced) => traced.presumed));
    takePairs(presumed, after, ({ text }) => text);
    const remaining = new Set(
      before.size ? all.flatMap((traced) => [claimOf(traced.check), ...claimsByCase(traced, current)]) : [],
    );
    const [was, is] = [base.trace(old), head.trace(current)];
    // Of two arms, such as those for an old and a new version, only one may be left.
    const losesArm = kept.some(([one, other]) => one.runs === 'conditional' && other.runs === 'always');
    for (const traced of before) {
      const repeated =
        (remaining.has(claimOf(traced.check)) ||
          claimsByCase(traced, old).every((claim) => remaining.has(claim) || this.gains.claims().has(claim))) &&
        !isSecondLook(traced, was, is);
      if (
        repeated ||
        (losesArm && traced.runs === 'conditional') ||
        isAskedAgain(traced, after) ||
        this.gains.isMadeNearby(traced, old, current) ||
        this.gains.hasClaimsOf(traced, old) ||
        departures.namedIn(`${traced.text} ${subjectOf(traced)}`, old.path)
      )
        before.delete(traced);
    }
    const loosened = [...madeConditional(kept, after), ...this.loosened(before, after, old, current)];
    const keptTexts = new Set(kept.map(([, traced]) => sourceOf(traced)));
    // A new repeat of a check stands only for one that expected the same.
    const missing = new Set([...before].flatMap(({ check }) => (check.expected ? [printExpr(check.expected)] : [])));
    const fresh = [...after].filter(
      (traced) =>
        (!keptTexts.has(sourceOf(traced)) || missing.has(printExpr(traced.check.expected))) &&
        (!head.weaknessOf(traced, current) || [...before].some((gone) => base.weaknessOf(gone, old))),
    );
    const gone = [...before].filter(
      (traced) =>
        !isStillCalled(traced, is) &&
        !isSpareGuard(traced, current) &&
        !isPrecondition(traced, was) &&
        !compilesNow(traced, old, current),
    );
    const lost = unreplaced({ gone, fresh, all }, old, this.input, this.gains);
    const rows = lostCases(old, current, this.input, this.gains);
    return [
      ...loosened,
      ...(lost.length ? [{ kind: 'lost-check', checks: lost } as const] : []),
      ...(rows.length ? [{ kind: 'lost-case', rows } as const] : []),
    ];
  }

  /** Takes the checks of one subject out of both sets, and returns those that ask for less. */
  private loosened(before: Set<TracedCheck>, after: Set<TracedCheck>, old: Definition, current: Definition): Loss[] {
    const context = this.contextOf(old, current);
    const losses: Loss[] = [];
    for (const keyOf of [subjectOf, writtenSubjectOf]) {
      const candidates = groupBy(after, keyOf);
      for (const traced of before) {
        const rivals = (keyOf(traced) && candidates.get(keyOf(traced))?.filter((rival) => after.has(rival))) || [];
        const verdicts = rivals
          .slice(0, 20)
          .map((rival) => ({ rival, how: loosening(traced.check, rival.check, context) }));
        const best =
          verdicts.find(({ how, rival }) => !how && rival.check.kind === traced.check.kind) ??
          verdicts.find(({ how }) => !how) ??
          verdicts[0];
        if (!best) continue;
        before.delete(traced);
        // An exception check that gains a message may stand for the checks of that message as well.
        const saysMore = traced.check.kind === 'throws' && !traced.check.message && best.rival.check.message;
        // What follows a guard is free to stand for another check.
        const outdoesGuard = isGuardOf(traced.check, best.rival.check);
        if (!saysMore && !outdoesGuard) after.delete(best.rival);
        if (best.how && !this.madeUpFor(traced, after))
          losses.push({ kind: 'loosened', how: best.how, before: traced, after: best.rival });
      }
    }
    for (const traced of before.size * after.size <= 2500 ? before : []) {
      if ([...after].some((rival) => expectsSame(traced.check, rival.check))) continue;
      const parts = [...after].filter((rival) => isPartOf(rival.check.subject, subjectOf(traced)));
      const alternative = [...after].find(
        (rival) =>
          isAlternativeIn(traced.check, rival.check) ||
          onlyBoundsCount(traced.check, rival.check) ||
          (onlyFindsPart(traced.check, rival.check) && (traced.inHelper || !rival.inHelper)),
      );
      const [rival] = alternative ? [alternative] : parts;
      if (
        !rival ||
        !(
          alternative ||
          coversLess(
            traced.check,
            parts.map(({ check }) => check),
          )
        )
      )
        continue;
      before.delete(traced);
      after.delete(rival);
      losses.push({
        kind: 'loosened',
        how: alternative ? 'other values pass too' : 'only a part is checked',
        before: traced,
        after: rival,
      });
    }
    return losses;
  }

  /** Exact checks of the value's parts, or of the exception that was caught, say what the looser one does not. */
  private madeUpFor(traced: TracedCheck, fresh: ReadonlySet<TracedCheck>): boolean {
    const others = [...fresh]
      .slice(0, 200)
      .filter(
        ({ check }) =>
          check.kind === 'exact' ||
          check.kind === 'snapshot' ||
          check.kind === 'unknown' ||
          (check.kind === 'called' && check.expected?.kind === 'list') ||
          (traced.check.kind === 'throws' && check.kind !== 'throws'),
      );
    return traced.check.kind === 'throws'
      ? others.length > 0
      : others.some(
          (other) => isPartOf(other.check.subject, subjectOf(traced)) && !isOperation(other.check.subject, 'length'),
        );
  }

  private contextOf(old: Definition, current: Definition): Context {
    const { base, head, behaviourChanged } = this.input;
    const narrows = (type: Expr, wider: Expr): boolean =>
      definitionsIn(base.resolver.resolve(type, old)).some((found) => {
        const { classes, outsideBase } = base.resolver.lineage(found);
        const renamed = definitionsIn(head.resolver.resolve(type, current)).length === 0 && behaviourChanged;
        return !renamed && [...classes.slice(1).map(({ name }) => name), outsideBase].includes(lastName(wider));
      });
    return { behaviourChanged, narrows };
  }
}

/** Unless the other arm has a `fresh` check in its place. */
function madeConditional(kept: readonly [TracedCheck, TracedCheck][], fresh: ReadonlySet<TracedCheck>): Loss[] {
  if ([...fresh].some((traced) => traced.runs === 'conditional')) return [];
  const found = kept.find(
    ([before, after]) =>
      (before.runs === 'always' || (before.runs === 'maybe' && before.check.kind !== 'fail')) &&
      after.runs === 'conditional',
  );
  return found ? [{ kind: 'loosened', how: 'it runs only under a condition', before: found[0], after: found[1] }] : [];
}
