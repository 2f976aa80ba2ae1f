import type { TouchedTest } from '../../model/change.js';
import { groupBy, memoize, takePairs } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { applying } from '../../model/rule.js';
import { claimsIn, tablesOf } from '../claims/claim.js';
import { has, ownersOf } from '../symbols/outline.js';
import { isSwitchedOff } from './markers.js';
import { bodyOf, contentOf } from './matching.js';
import { featuresOf, shareHeld, valuesOf } from './similarity.js';
import type { TestDiff, Weakening, WeakeningMitigation } from './weakening.js';

/** A test with fewer features than this resembles its neighbours by chance. */
const LEAST_FEATURES = 14;
/** The shares that must be left of a test's claims or code, and that must go of a file's subjects, to count as all. */
const MOST = { claims: 0.6, code: 0.55, subjects: 0.75 };

/** The tests that are gone. `idle` are the new functions that nothing calls. */
export function removals(diff: TestDiff, idle: readonly TouchedTest[]): Weakening[] {
  const { changes, departures, head, pathAfter } = diff;
  const isDuplicate = duplicateJudge(diff);
  const lost = new Set(changes.removed.filter((test) => ran(test, diff) && shareClaimed(test, diff) < 1));
  const renamed = takePairs(lost, new Set(idle.map(({ test }) => test)), bodyOf);
  const removed = groupBy(changes.removed, (test) => test.path);
  const inFile = (path: string, tests: readonly Definition[]): Weakening[] => {
    const all = removed.get(path) ?? [];
    // A file that goes, with most of its tests about code that goes too, takes the rest with it.
    const fileLeaves =
      !head.resolver.project.tree.has(pathAfter(path)) &&
      all.filter((test) => departures.takes(test)).length >= all.length * MOST.subjects;
    const judged = tests.map((test) => ({
      test,
      mitigations: applying<WeakeningMitigation>({
        'subject-removed': fileLeaves || departures.takes(test),
        'checked-nearby': shareClaimed(test, diff) >= MOST.claims || isDuplicate(test),
        rewritten: isRewritten(test, diff),
        'in-unread-file': diff.unreadText.includes(test.name),
      }),
    }));
    return [...groupBy(judged, ({ mitigations }) => mitigations.join()).values()].flatMap((group) =>
      describe(
        path,
        group.map(({ test }) => test),
        new Set(all),
        diff,
      ).map((found) => ({ ...found, mitigations: group[0]?.mitigations })),
    );
  };
  return [
    ...renamed.map(([test, now]): Weakening => ({ kind: 'uncollected', tests: [test], now })),
    ...[...groupBy(lost, (test) => test.path)].flatMap(([path, tests]) => inFile(path, tests)),
  ];
}

/** It ran, and had a check that could fail or some code that could. */
function ran(test: Definition, { base }: TestDiff): boolean {
  const isCollected = base.resolver.project.collects(test.path) && (test.owner !== null || !has(test, 'uncollected'));
  if (!isCollected || bodyOf(test) === '' || isSwitchedOff(test, base)) return false;
  const { checks, calls } = base.trace(test);
  return checks.length === 0 || calls.length > 0 || base.effective(test).length > 0;
}

/** The share of a removed test's claims that other tests have gained. */
function shareClaimed(test: Definition, { base, gainedClaims }: TestDiff): number {
  const claims = claimsIn(base)(test).filter(({ source }) => !source.presumed);
  const kept = claims.filter((claim) =>
    [[claim], claim.instances()].some((forms) => forms.every(({ key }) => gainedClaims().has(key))),
  );
  return kept.length / claims.length || 0;
}

/** New code carries its title, or its successors have its values or most of its code, and check enough. */
function isRewritten(test: Definition, { changes, base, head, behaviourChanged }: TestDiff): boolean {
  const carriers =
    changes.touched.length < 200 ? [...changes.touched, ...changes.support].filter(({ before }) => !before) : [];
  const isQuotable = test.name.includes(' ') && test.name.length > 15;
  const carriesTitle = ({ test: other }: TouchedTest): boolean =>
    (ownersOf(other).some((suite) => testName(suite) === testName(test)) && !isSwitchedOff(other, head)) ||
    (isQuotable && !other.name.includes(test.name) && other.text.includes(test.name));
  if (carriers.some(carriesTitle)) return true;
  const successors = changes.successorsOf(test).filter((other) => !isSwitchedOff(other, head));
  const folded = successors.filter((other) => tablesOf(other).length > 0 || tablesOf(test).length > 0);
  if (shareHeld(test, folded, valuesOf) === 1) return true;
  const added = successors.filter((other) => changes.isNew(other));
  if (featuresOf(test).size < LEAST_FEATURES || shareHeld(test, added, featuresOf) < MOST.code) return false;
  const checks = added.flatMap((other) =>
    head.effective(other).filter((traced) => !traced.presumed && head.constrains(traced, other)),
  );
  return checks.length >= (behaviourChanged ? 1 : Math.max(base.effective(test).length, 1));
}

/** A test that stays in the file does all that the removed one did. One that only sets up more is another case. */
function duplicateJudge({ base, head, changes, pathAfter }: TestDiff): (test: Definition) => boolean {
  const touched = new Set(changes.touched.map(({ test }) => test));
  const testsBy = memoize((path: string) => {
    const keyed = head.resolver.project
      .testsIn(path)
      .flatMap((test) =>
        [contentOf(test), ...claimsIn(head)(test).flatMap((claim) => claim.instances().map(({ key }) => key))].map(
          (key) => ({ key, test }),
        ),
      );
    return groupBy(keyed, ({ key }) => key);
  });
  return (test) => {
    const holders = (key: string): Definition[] =>
      testsBy(pathAfter(test.path))
        .get(key)
        ?.slice(0, 50)
        .map((found) => found.test) ?? [];
    const claims = claimsIn(base)(test).filter(({ source }) => !source.presumed);
    const standsIn = (other: Definition): boolean =>
      shareHeld(test, [other], valuesOf) === 1 &&
      (touched.has(other) ||
        tablesOf(other).length > 0 ||
        claimsIn(head)(other).length > claims.length ||
        shareHeld(other, [test], valuesOf) === 1);
    return (
      holders(contentOf(test)).length > 0 ||
      (claims.length > 0 && claims.every(({ key }) => /\(.+\)/.test(key) && holders(key).some(standsIn)))
    );
  };
}

function describe(
  path: string,
  tests: readonly Definition[],
  gone: ReadonlySet<Definition>,
  { base, head, pathAfter }: TestDiff,
): Weakening[] {
  const after = head.resolver.project;
  const now = pathAfter(path);
  if (now !== path && after.tree.has(now) && !after.collects(now)) return [{ kind: 'uncollected', tests, now }];
  const kept = base.resolver.project.testsIn(path).filter((test) => !gone.has(test));
  const keptOwners = new Set(kept.flatMap(ownersOf));
  const wholeOf = (members: readonly Definition[]): Definition | string | null => {
    const [first, second] = members;
    if (kept.length === 0 && (second ? after.testsIn(now).length === 0 : !after.tree.has(now))) return path;
    const holdsAll = (owner: Definition): boolean => members.every((test) => ownersOf(test).includes(owner));
    return (first && second && ownersOf(first).findLast((owner) => !keptOwners.has(owner) && holdsAll(owner))) ?? null;
  };
  const comments = (after.facts(now)?.comments() ?? []).map((comment) => comment.text).join('\n');
  return [...groupBy(tests, (test) => (comments.includes(test.name) ? 'commented-out' : 'deleted'))].map(
    ([kind, members]) => ({ kind, tests: members, whole: wholeOf(members) }),
  );
}
