import type { TouchedTest } from '../../model/change.js';
import { groupBy, memoize, takePairs } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { applying } from '../../model/rule.js';
import { type Claim, claimsIn, tablesOf } from '../claims/claim.js';
import { has, ownersOf } from '../symbols/outline.js';
import { isSwitchedOff } from './markers.js';
import { bodyOf, contentOf } from './matching.js';
import { featuresOf, runsInVariants, shareHeld, valuesOf } from './similarity.js';
import type { TestDiff, Weakening, WeakeningMitigation } from './weakening.js';

/** A test with fewer features than this resembles its neighbours by chance. */
const LEAST_FEATURES = 14;
/** The share of a test's code that its successors must hold. */
const MOST_CODE = 0.55;

/** The tests that are gone. `idle` are the new functions that nothing calls. */
export function removals(diff: TestDiff, idle: readonly TouchedTest[]): Weakening[] {
  const lost = new Set(diff.changes.removed.filter((test) => ran(test, diff) && !isClaimedElsewhere(test, diff)));
  const renamed = takePairs(lost, new Set(idle.map(({ test }) => test)), bodyOf);
  const contentsIn = memoize((path: string) => new Set(diff.head.resolver.project.testsIn(path).map(contentOf)));
  const mitigationsOf = memoize((test: Definition) =>
    applying<WeakeningMitigation>({
      'subject-removed': diff.departures.removesSubjectOf(test),
      'checked-nearby': contentsIn(diff.pathAfter(test.path)).has(contentOf(test)),
      rewritten: isRewritten(test, diff),
      'in-unread-file': diff.unreadText.includes(test.name),
    }),
  );
  // Tests that leave a file together have one cause, so what speaks for half of them speaks for all.
  const ofGroup = (tests: readonly [Definition]): WeakeningMitigation[] => {
    const explaining = mitigationsOf(tests[0]);
    if (explaining.length) return explaining;
    return applying({
      'subject-recedes': tests.filter((test) => diff.departures.recedesFrom(test)).length * 2 >= tests.length,
      reworked: giveWayToNewTests(tests, diff),
    });
  };
  const gone = new Set(diff.changes.removed);
  const groups = [...groupBy(lost, (test) => `${test.path}\0${mitigationsOf(test)}`).values()] as [Definition][];
  return [
    ...renamed.map(([test, now]): Weakening => ({ kind: 'uncollected', tests: [test], now })),
    ...groups.flatMap((tests) =>
      weakeningsOfGroup(tests, gone, diff).map((found) => ({ ...found, mitigations: ofGroup(tests) })),
    ),
  ];
}

/** It ran, and had a check that could fail or some code that could. */
function ran(test: Definition, { base }: TestDiff): boolean {
  const isCollected = base.resolver.project.collects(test.path) && (test.owner !== null || !has(test, 'uncollected'));
  if (!isCollected || bodyOf(test) === '' || isSwitchedOff(test, base)) return false;
  const { checks, calls } = base.trace(test);
  return checks.length === 0 || calls.length > 0 || base.effective(test).length > 0;
}

function isClaimedElsewhere(test: Definition, { base, gainedClaims }: TestDiff): boolean {
  const claims = claimsIn(base)(test).filter(({ source }) => !source.presumed);
  const isGained = ({ key }: Claim): boolean => gainedClaims().has(key);
  return claims.length > 0 && claims.every((claim) => isGained(claim) || claim.instances().every(isGained));
}

/** A removed test lives on where a new suite has its title, a table has its values, or new tests have most of its code. */
function isRewritten(test: Definition, { changes, base, head, behaviourChanged }: TestDiff): boolean {
  const carriers =
    changes.touched.length < 200 ? [...changes.touched, ...changes.support].filter(({ before }) => !before) : [];
  const isQuotable = test.name.includes(' ') && test.name.length > 15;
  const carriesTitle = ({ test: other }: TouchedTest): boolean =>
    (ownersOf(other).some((suite) => testName(suite) === testName(test)) && !isSwitchedOff(other, head)) ||
    (isQuotable && !other.name.includes(test.name) && other.text.includes(test.name));
  if (carriers.some(carriesTitle)) return true;
  const successors = changes.successorsOf(test).filter((other) => !isSwitchedOff(other, head));
  const folded = successors.flatMap((other) => {
    const setUp = head.resolver.fixtures.around(other);
    return runsInVariants(other, setUp) || tablesOf(test).length > 0 ? [other, ...setUp] : [];
  });
  const shared = head.resolver.project.facts(test.path)?.definitions.filter(({ kind }) => kind === 'variable') ?? [];
  if (folded.length > 0 && shareHeld(test, [...folded, ...shared], valuesOf) === 1) return true;
  const added = successors.filter((other) => changes.isNew(other));
  if (featuresOf(test).size < LEAST_FEATURES || shareHeld(test, added, featuresOf) < MOST_CODE) return false;
  const checks = added.flatMap((other) =>
    head.effective(other).filter((traced) => !traced.presumed && head.constrains(traced, other)),
  );
  return checks.length >= (behaviourChanged ? 1 : Math.max(base.effective(test).length, 1));
}

/** Their file gains as many tests, while the code behind them changes. */
function giveWayToNewTests(tests: readonly [Definition], { changes, base, departures, pathAfter }: TestDiff): boolean {
  const gained = changes.touched.filter(({ test, before }) => !before && test.path === pathAfter(tests[0].path));
  const isAffected = (test: Definition): boolean => base.effective(test).some((traced) => departures.mayAffect(traced));
  return gained.length >= tests.length && tests.every(isAffected);
}

function weakeningsOfGroup(tests: readonly [Definition], gone: ReadonlySet<Definition>, diff: TestDiff): Weakening[] {
  const [{ path }] = tests;
  const { base, head, pathAfter } = diff;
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
