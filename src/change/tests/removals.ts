import type { TouchedTest } from '../../model/change.js';
import { groupBy, memoize, takePairs } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { has, ownersOf } from '../names/outline.js';
import type { Losses } from './losses.js';
import { isSwitchedOff } from './markers.js';
import { bodyOf } from './matcher.js';
import type { Quality } from './quality.js';
import { isSpeltOut, successorsOf } from './successors.js';
import { Twins } from './twins.js';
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
  const changedCode = [...changes.touched, ...changes.support];
  const twins = new Twins(base, head, new Set(changes.touched.map(({ test }) => test)));
  const newSuites = changes.touched.flatMap(({ test, before: old }) =>
    old || isSwitchedOff(test, head) ? [] : ownersOf(test),
  );
  const suitesIn = memoize((path: string) => new Set(newSuites.filter((suite) => suite.path === path).map(testName)));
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
  return (test) => {
    if (!didSomething(test, base)) return false;
    if (unreadText.includes(test.name) || isQuotedIn(test, changedCode) || departures.takes(test)) return false;
    const checks = base.effective(test).filter((traced) => !traced.presumed);
    const kept = checks.filter((traced) => losses.gains.hasClaimsOf(traced, test));
    if (kept.length > 0 && kept.length >= checks.length * ENOUGH_KEPT) return false;
    const path = pathAfter(test.path);
    if (suitesIn(path).has(testName(test)) || isSpeltOut(test, changes.touched)) return false;
    return !twins.repeat(test, path) && !isRewritten(test, checks.length);
  };
}

/** It ran, and had a check that could fail or some code that could. */
function didSomething(test: Definition, base: Quality): boolean {
  const ran = base.resolver.project.collects(test.path) && (test.owner !== null || !has(test, 'uncollected'));
  if (!ran || bodyOf(test) === '' || isSwitchedOff(test, base)) return false;
  const { checks, calls } = base.trace(test);
  return checks.length === 0 || calls.length > 0 || base.effective(test).length > 0;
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
