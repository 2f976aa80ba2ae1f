import type { TouchedTest } from '../../model/change.js';
import { append, groupBy, memoize, takePairs } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { has, ownersOf } from '../names/outline.js';
import { claimOf, claimsByCase } from './claims.js';
import type { Losses } from './losses.js';
import { isSwitchedOff } from './markers.js';
import { bodyOf, contentOf, tablesOf } from './matcher.js';
import { holdCodeOf, isSpeltOut, successorsOf } from './successors.js';
import type { Weakening, WeakeningInput } from './weakening.js';

/** A removed test counts as present elsewhere when this share of its checks is. */
const ENOUGH_KEPT = 0.6;
const MOST = 0.75;

/** The tests that are gone, with nothing in their place. `idle` are the new functions that nothing calls. */
export function removals(input: WeakeningInput, losses: Losses, idle: readonly TouchedTest[]): Weakening[] {
  const isLost = lossJudge(input, losses);
  const byFile = [...groupBy(input.changes.removed, (test) => test.path)];
  const lost = new Set(
    byFile.flatMap(([path, tests]) => (leavesWithSubject(path, tests, input) ? [] : tests.filter(isLost))),
  );
  const renamed = takePairs(lost, new Set(idle.map(({ test }) => test)), bodyOf);
  const gone = new Set(input.changes.removed);
  return [
    ...renamed.map(([test, now]): Weakening => ({ kind: 'uncollected', tests: [test], now })),
    ...[...groupBy(lost, (test) => test.path)].flatMap(([path, tests]) => removalsIn(path, tests, gone, input)),
  ];
}

/** A file that goes, with most of its tests about code that goes too, takes the rest with it. */
function leavesWithSubject(path: string, tests: readonly Definition[], input: WeakeningInput): boolean {
  if (input.head.resolver.project.tree.has(input.pathAfter(path))) return false;
  const { departures } = input;
  return (
    departures.takesProjectOf(path) || tests.filter((test) => departures.takes(test)).length >= tests.length * MOST
  );
}

function lossJudge(input: WeakeningInput, losses: Losses): (test: Definition) => boolean {
  const { changes, base, head, departures, pathAfter, unreadText, behaviourChanged } = input;
  const [before, after] = [base.resolver.project, head.resolver.project];
  const changedCode = [...changes.touched, ...changes.support];
  const contentsIn = memoize((path: string) => new Set(after.testsIn(path).map(contentOf)));
  const newSuites = changes.touched.flatMap(({ test, before: old }) =>
    old || isSwitchedOff(test, head) ? [] : ownersOf(test),
  );
  const suitesIn = memoize((path: string) => new Set(newSuites.filter((suite) => suite.path === path).map(testName)));
  const claimantsIn = memoize((path: string) => {
    const claimants = new Map<string, Definition[]>();
    for (const test of after.testsIn(path))
      for (const claim of head.effective(test).flatMap((traced) => claimsByCase(traced, test)))
        append(claimants, claim, test);
    return claimants;
  });
  const newTests = groupBy(
    changes.touched.flatMap(({ test, before: old }) => (old || isSwitchedOff(test, head) ? [] : [test])),
    (test) => test.path,
  );
  const isRewritten = (test: Definition, checks: number): boolean => {
    const middle = input.lineAfter(test.path, (test.line + test.endLine) >> 1);
    const fresh = successorsOf(test, newTests.get(pathAfter(test.path)) ?? [], middle).flatMap((successor) =>
      head.effective(successor).filter((traced) => !traced.presumed && head.constrains(traced, successor)),
    );
    return fresh.length > 0 && (behaviourChanged || fresh.length >= checks);
  };
  const touched = new Set(changes.touched.map(({ test }) => test));
  // An old test that sets up more is another case, though it ends in the same checks.
  const mayRepeat = (other: Definition, test: Definition): boolean =>
    touched.has(other) || tablesOf(other).length > 0 || holdCodeOf(other, [test]) || hasMoreChecks(other, test);
  const hasMoreChecks = (other: Definition, test: Definition): boolean =>
    head.effective(other).length > base.effective(test).length;
  return (test) => {
    const ran = before.collects(test.path) && (test.owner !== null || !has(test, 'uncollected'));
    if (!ran || bodyOf(test) === '' || isSwitchedOff(test, base)) return false;
    if (base.effective(test).length + base.trace(test).calls.length === 0 && base.trace(test).checks.length > 0)
      return false;
    if (unreadText.includes(test.name) || isQuotedIn(test, changedCode) || departures.takes(test)) return false;
    const checks = base.effective(test).filter((traced) => !traced.presumed);
    const kept = checks.filter((traced) => losses.gains.hasClaimsOf(traced, test));
    if (kept.length > 0 && kept.length >= checks.length * ENOUGH_KEPT) return false;
    const path = pathAfter(test.path);
    const claims = checks.map(({ check }) => claimOf(check));
    const repeated = (): boolean =>
      claims.length > 0 &&
      claims.every((claim) => /\(.+\)/.test(claim) && claimantsIn(path).has(claim)) &&
      holdCodeOf(
        test,
        claims.flatMap((claim) => claimantsIn(path).get(claim) ?? []).filter((other) => mayRepeat(other, test)),
      );
    if (suitesIn(path).has(testName(test)) || isSpeltOut(test, changes.touched)) return false;
    return !contentsIn(path).has(contentOf(test)) && !repeated() && !isRewritten(test, checks.length);
  };
}

/** A test may move into a function that several suites share, or become source text inside a test of a runner. */
function isQuotedIn({ name }: Definition, touched: readonly TouchedTest[]): boolean {
  return (
    touched.length < 200 &&
    name.includes(' ') &&
    name.length > 15 &&
    touched.some(({ test, before }) => !before && !test.name.includes(name) && test.text.includes(name))
  );
}

function removalsIn(
  path: string,
  tests: readonly Definition[],
  gone: ReadonlySet<Definition>,
  { base, head, pathAfter }: WeakeningInput,
): Weakening[] {
  const after = head.resolver.project;
  const now = pathAfter(path);
  if (now !== path && after.tree.has(now) && !after.collects(now)) return [{ kind: 'uncollected', tests, now }];
  const kept = base.resolver.project.testsIn(path).filter((test) => !gone.has(test));
  const survivors = new Set(kept.flatMap(ownersOf));
  const wholeOf = (members: readonly Definition[]): Definition | string | null => {
    const [first, second] = members;
    if (kept.length === 0 && (second ? after.testsIn(now).length === 0 : !after.tree.has(now))) return path;
    const holdsAll = (owner: Definition): boolean => members.every((test) => ownersOf(test).includes(owner));
    return (first && second && ownersOf(first).findLast((owner) => !survivors.has(owner) && holdsAll(owner))) ?? null;
  };
  const comments = (after.facts(now)?.comments() ?? []).map((comment) => comment.text).join('\n');
  return [...groupBy(tests, (test) => (comments.includes(test.name) ? 'commented-out' : 'deleted'))].map(
    ([kind, members]) => ({ kind, tests: members, whole: wholeOf(members) }),
  );
}
