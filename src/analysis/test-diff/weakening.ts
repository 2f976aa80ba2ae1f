import type { TouchedTest } from '../../model/change.js';
import { once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import type { Quality } from '../checks/quality.js';
import { type Claim, claimsIn, printRow, tablesOf } from '../claims/claim.js';
import { namesUsedBy } from '../reach/references.js';
import { has } from '../symbols/outline.js';
import type { TestChanges } from './changes.js';
import type { Departures } from './departures.js';
import { mitigationsOf } from './loss-mitigations.js';
import { type Loss, revisionOf } from './losses.js';
import { lostCases } from './lost-cases.js';
import { type AppliedMarker, isSwitchedOff } from './markers.js';
import { removals } from './removals.js';
import { newMarkers } from './switched-off.js';

/** The rule that reports weakenings says what each of these means, and what follows from it. */
export type WeakeningMitigation =
  | `subject-${'removed' | 'changed' | 'recedes'}`
  | `checked-${'otherwise' | 'nearby'}`
  | `cases-${'computed' | 'reshaped'}`
  | (
      | 'rewritten'
      | 'follows-change'
      | 'other-arm'
      | 'spare-guard'
      | 'now-compiles'
      | 'in-unread-file'
      | 'reworked'
      | 'one-platform'
    );

/** One check or case that a test no longer has as it was. */
export interface Reduction {
  readonly kind: Loss['kind'] | 'lost-case';
  readonly how?: string;
  readonly before: { readonly text: string; readonly line: number; readonly inHelper?: boolean };
  readonly after?: Reduction['before'];
  readonly mitigations: readonly WeakeningMitigation[];
}

interface OfTests {
  readonly tests: readonly Definition[];
  readonly mitigations?: readonly WeakeningMitigation[];
}

export type Weakening =
  /** `whole` is the suite or class, or the file's path, when all of its tests went. */
  | (OfTests & { readonly kind: 'deleted' | 'commented-out'; readonly whole: Definition | string | null })
  /** `now` is what stands in the head: a definition that no runner collects, or the path of such a file. */
  | (OfTests & { readonly kind: 'uncollected'; readonly now: Definition | string })
  | (OfTests & { readonly kind: 'marked'; readonly applied: AppliedMarker })
  | { readonly kind: 'reduced'; readonly test: Definition; readonly before: Definition; reductions: Reduction[] };

interface Sides {
  readonly base: Quality;
  readonly head: Quality;
  readonly changes: TestChanges;
  readonly departures: Departures;
  readonly behaviourChanged: boolean;
  readonly pathAfter: (oldPath: string) => string;
  /** The text of changed test files that could not be parsed, to which a missing test may have moved. */
  readonly unreadText: string;
}

/** The tests of both sides, and what the head's say that their counterparts did not. */
export interface TestDiff extends Sides {
  /** The keys of new claims, and their subjects. */
  readonly gainedClaims: () => ReadonlySet<string>;
  readonly gainedRows: () => ReadonlySet<string>;
}

/** Everything that the change takes away from the tests. */
export function weakeningsOf(sides: Sides): Weakening[] {
  const { changes, base, head } = sides;
  const all = [...changes.touched, ...changes.support];
  const called = new Set(all.flatMap(({ test }) => [...namesUsedBy(test)]));
  // A new function that nothing calls holds no checks that run.
  const isIdle = ({ test, before }: TouchedTest): boolean => !before && !called.has(test.name) && !has(test, 'hook');
  const idle = new Set(changes.support.filter(isIdle));
  const running = all.filter((touched) => !idle.has(touched));
  const diff = withGains(sides, running);
  const reduced = all.flatMap(({ test, before }): Weakening[] => {
    if (!before || (test.kind === 'test' && (isSwitchedOff(test, head) || isSwitchedOff(before, base)))) return [];
    const revision = revisionOf(before, test, diff);
    const ofChecks = revision.losses.map((loss): Reduction => {
      const { kind, how, old, current } = loss;
      const mitigations = mitigationsOf(loss, revision, diff);
      return { kind, how, before: old.source, after: current?.source, mitigations };
    });
    const reductions = [...ofChecks, ...lostCases(before, test, diff)];
    return reductions.length ? [{ kind: 'reduced', test, before, reductions }] : [];
  });
  return [...newMarkers(diff), ...removals(diff, [...idle]), ...reduced];
}

function withGains(sides: Sides, touched: readonly TouchedTest[]): TestDiff {
  const gained = (itemsOf: (test: Definition, side: Quality) => string[]): (() => ReadonlySet<string>) =>
    once(() => {
      const gainsOf = ({ test, before }: TouchedTest): string[] => {
        const old = new Set(before ? itemsOf(before, sides.base) : []);
        return itemsOf(test, sides.head).filter((item) => !old.has(item));
      };
      return new Set(touched.flatMap(gainsOf));
    });
  const keysOf = (claim: Claim): string[] => [claim.subjects[0], claim.key, ...claim.instances().map(({ key }) => key)];
  return {
    ...sides,
    gainedClaims: gained((test, side) => claimsIn(side)(test).flatMap(keysOf)),
    gainedRows: gained((test) => tablesOf(test).flatMap(({ rows }) => rows?.map(printRow) ?? [])),
  };
}
