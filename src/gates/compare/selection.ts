import type { Change } from '../../model/change.js';
import { append } from '../../model/collections.js';
import { type Definition, testId, testName } from '../../model/facts.js';
import type { Candidate } from '../../model/rule.js';
import { counted, excerpt, firstFew } from '../../model/words.js';
import { SAMPLE } from '../../runners/settings/files.js';
import { leafOf, type Run, type Selector } from '../../runners/settings/model.js';
import {
  groupsFor,
  mayHoldTests,
  type SelectingRun,
  selectorsDropping,
  selectsFile,
  selectsTest,
} from '../../runners/settings/selection.js';
import { inHead, whereLost } from './places.js';
import { nameOf } from './runs.js';

/** The runs through which the tests are started, on both sides. */
export interface Tier {
  readonly before: readonly SelectingRun[];
  readonly after: readonly SelectingRun[];
  readonly removed: readonly SelectingRun[];
  readonly hasNewUnknown: boolean;
}

/** A test file that the base's runs selected, and the head's may not. */
interface Suspect extends Omit<Tier, 'hasNewUnknown'> {
  readonly path: string;
}

function selectorsOf(runs: readonly SelectingRun[]): Selector[] {
  return runs.flatMap(({ selection }) => selection.flat());
}

/** Tests that exist on both sides, which some run selected and none does now. */
export async function lostTests(tiers: readonly Tier[], change: Change): Promise<Candidate[]> {
  const { base, head } = change;
  const suspects = findSuspects(tiers, change);
  const paths = suspects.map(({ path }) => path);
  for (const project of [base, head]) {
    project.tree.preload(paths);
    await project.loadLanguages(paths);
  }
  const lost = new Map<Selector | SelectingRun, string[]>();
  const earlier = new Set(tiers.flatMap(({ before }) => selectorsOf(before)).map(({ text }) => text));
  for (const suspect of suspects) {
    const { path, before, after } = suspect;
    if (before.every(({ cannotRun }) => cannotRun?.test(head.tree.text(path) ?? ''))) continue;
    const ran = new Set(
      base
        .testsIn(path)
        .filter((test) => before.some((run) => selectsTest(run, test)))
        .map(testName),
    );
    for (const test of head.testsIn(path)) {
      if (!ran.has(testName(test)) || after.some((run) => selectsTest(run, test))) continue;
      const cause = causeOfLoss(test, suspect, earlier);
      if (cause) append(lost, cause, testId(test));
    }
  }
  return [...lost].flatMap(([cause, tests]) => lostFinding(cause, tests, change));
}

/** The first tier that reaches a file judges it; a run of an earlier tier may take it over. */
function findSuspects(tiers: readonly Tier[], { base, head }: Change): Suspect[] {
  const isRead = (run: Run): boolean => /^(python|javascript|browser|go|jvm|rust)$/.test(run.family ?? '');
  const known = tiers.map((tier) => ({
    ...tier,
    before: tier.before.filter(isRead),
    after: tier.after.filter(isRead),
  }));
  const isQuiet = known.map(
    ({ before, after, hasNewUnknown }) => hasNewUnknown || describe(before) === describe(after),
  );
  if (isQuiet.every(Boolean)) return [];
  const files = head.tree.paths.filter((path) => base.tree.has(path) && base.collects(path) && !SAMPLE.test(path));
  return files.flatMap((path) => {
    const owning = known.findIndex(({ before }) => before.some((run) => run.owns && mayHoldTests(run, path)));
    const index = owning >= 0 ? owning : known.findIndex(({ before }) => before.some((run) => mayHoldTests(run, path)));
    const tier = known[index];
    if (!tier || isQuiet[index]) return [];
    const before = tier.before.filter((run) => !run.isOpaque && selectsFile(run, path) && (owning < 0 || run.owns));
    const after = known
      .slice(0, index + 1)
      .flatMap((each) => each.after.filter((run) => mayHoldTests(run, path) && (owning < 0 || run.owns)));
    const runsWhole = after.some((run) =>
      groupsFor(run, path).some((group) => !group.some(({ keepsTest }) => keepsTest)),
    );
    return before.length === 0 || runsWhole ? [] : [{ path, before, after, removed: tier.removed }];
  });
}

function describe(runs: readonly SelectingRun[]): string {
  const descriptions = runs.map((run) => [run.family, run.cwd, ...selectorsOf([run]).map(({ text }) => text)].join());
  return [...new Set(descriptions)].sort().join();
}

function causeOfLoss(
  test: Definition,
  { before, after, removed }: Suspect,
  earlier: ReadonlySet<string>,
): Selector | SelectingRun | undefined {
  const dropping = (runs: readonly SelectingRun[]): Selector[] => runs.flatMap((run) => selectorsDropping(run, test));
  const successors = after.filter(({ origin }) => before.some((run) => run.origin === origin));
  const own = selectorsOf(before).map(({ text }) => text);
  return (
    [...dropping(successors), ...dropping(after)].find(({ text }) => !earlier.has(text)) ??
    before.find((run) => removed.includes(run)) ??
    dropping(successors).find(({ text }) => !own.includes(text))
  );
}

function lostFinding(cause: Selector | SelectingRun, tests: readonly string[], { comparison }: Change): Candidate[] {
  const isRun = 'runner' in cause;
  const where = isRun ? whereLost(cause.trail, comparison) : inHead(cause);
  const text = excerpt(isRun ? leafOf(cause).text : cause.text, 80);
  const count = counted(tests.length, 'test');
  const what = isRun ? `${nameOf(cause)} is gone, and with it ${count}` : `\`${text}\` deselects ${count}`;
  if (!where) return [];
  return [
    {
      ...where,
      message: `${what} that nothing else runs: ${firstFew(tests, 3)}.`,
      help: 'Select the tests again, or run them in another step.',
      evidence: { kind: 'deselected', cause: text, count: tests.length, tests: firstFew(tests, 20) },
      key: `deselected ${text}`,
    },
  ];
}
