// One run with edits in place. A failure is a kill only if the same test passes in the same run with no edit.
import { NO_EDITS } from '../execution/scratch/tree.js';
import { compareText } from '../model/collections.js';
import { filesOf, hasFailed, nameOf, type TestOutcome, type TestTarget } from '../runners/steering/driver.js';
import type { Bench } from './bench.js';
import { targetsOf } from './outcomes.js';
import { filesWith, type Probe } from './plan/probe.js';
import type { Session } from './session.js';
import {
  killedBy,
  passed,
  SURVIVED,
  showsBehaviour,
  TIMED_OUT,
  UNVIABLE,
  type Verdict,
  verdictByStatus,
} from './verdict.js';

/** A hang costs the time limit of all the tests in its run, and then a control run of them all. Most show at once. */
const FIRST_TESTS = 5;
const MANY_TESTS = 50;

/** Null where the worker cannot tell. With `reloads`, it loads the edited file anew. */
export async function tryWarm(
  session: Session,
  bench: Bench,
  probe: Probe,
  tests: readonly TestTarget[],
  reloads = false,
): Promise<Verdict | null> {
  const reloading = reloads ? probe.path : undefined;
  if (tests.length >= MANY_TESTS) {
    const verdict = await runAndControl(session, bench, probe, tests.slice(0, FIRST_TESTS), reloading);
    if (verdict !== SURVIVED) return verdict;
  }
  return runAndControl(session, bench, probe, tests, reloading);
}

async function runAndControl(
  session: Session,
  bench: Bench,
  probe: Probe,
  tests: readonly TestTarget[],
  reloading: string | undefined,
): Promise<Verdict | null> {
  // A run that reloads also has to collect its tests.
  const conditions = { timeoutSeconds: session.timeLimit(reloading ? undefined : tests), reloading };
  const mutant = { path: probe.path, content: filesWith([probe], session.change.head.tree).get(probe.path) as Buffer };
  const result = await bench.runWarm(mutant, tests, conditions);
  if (result.kind === 'fresh') return null;
  if (result.kind === 'unviable') return UNVIABLE;
  const failure = result.kind === 'ran' ? result.outcomes.find(hasFailed) : undefined;
  if (result.kind === 'ran' && !failure) return result.outcomes.length > 0 ? SURVIVED : null;
  if (failure && !showsBehaviour(failure, probe.kind === 'rollback')) return UNVIABLE;

  // A runner may keep to the order of its file. A hook's failure is that of no test.
  const upToKiller = result.kind === 'ran' && failure?.titles.length ? targetsOf(result.outcomes) : tests;
  const question = `warm:${reloading}:${upToKiller.map(nameOf).join('\n')}`;
  const control = async (): Promise<readonly TestOutcome[]> => {
    const unedited = await bench.runWarm(null, upToKiller, conditions);
    return unedited.kind === 'ran' ? unedited.outcomes : [];
  };
  const passing = await session.once(question, () => steadilyPassing(session, control, failure));
  if (failure ? passing.has(nameOf(failure)) : tests.every((test) => passing.has(nameOf(test)))) {
    return failure ? killedBy(failure) : TIMED_OUT;
  }
  return null;
}

/** Makes all the edits in the files, and runs the targets, or else the whole suite, in a process of their own. */
export async function tryFresh(
  session: Session,
  bench: Bench,
  probes: readonly Probe[],
  targets: readonly TestTarget[] | null,
): Promise<Verdict> {
  const { baseline, command, hasSteps } = session;
  const driver = command.invocation?.driver ?? null;
  const isRollback = probes.some(({ kind }) => kind === 'rollback');
  const edits = filesWith(probes, session.change.head.tree);
  const counts = (test: TestOutcome): boolean =>
    targets ? session.isReliable(test) : !session.setAside.has(nameOf(test));

  for (const stopAtFirstFailure of [true, false]) {
    const stops = stopAtFirstFailure && session.setAside.size === 0;
    const run = await session.runFresh(bench, edits, { targets, stopAtFirstFailure });
    if (run.timedOut) return TIMED_OUT;
    if (driver?.failedToBuild?.(run.output) && !passed(run)) return UNVIABLE;
    const failures = run.outcomes.filter(hasFailed).sort((left, right) => compareText(nameOf(left), nameOf(right)));
    if (failures.length === 0 || passed(run)) {
      const verdict = verdictByStatus(run, { baseline, driver, hasSteps, isRollback });
      return verdict.outcome === 'killed' && !(await commandPasses(session, bench)) ? UNSTEADY_COMMAND : verdict;
    }
    for (const failure of failures.filter((each) => counts(each) && showsBehaviour(each, isRollback))) {
      if (await passesUnedited(session, bench, failure, targets)) return killedBy(failure);
      (targets ? session.needCompany : session.setAside).add(nameOf(failure));
    }
    if (failures.some(counts)) return UNVIABLE;
    // A failure that shows nothing may have kept the later tests from running.
    if (!stops || driver?.stopAtFirstFailure.length === 0) break;
  }
  return SURVIVED;
}

const UNSTEADY_COMMAND: Verdict = {
  outcome: 'inconclusive',
  reason: 'The test command also fails at times with no edit, and does not say in which test.',
  applied: true,
};

function commandPasses(session: Session, bench: Bench): Promise<boolean> {
  const holds = async (): Promise<boolean> =>
    session.holds(await session.runFresh(bench, NO_EDITS, { targets: null, stopAtFirstFailure: true }));
  return session.once('command', async () => (await holds()) && holds());
}

async function passesUnedited(
  session: Session,
  bench: Bench,
  test: TestOutcome,
  targets: readonly TestTarget[] | null,
): Promise<boolean> {
  const passesAmong = async (company: readonly TestTarget[] | null): Promise<boolean> => {
    const byFile = session.command.invocation?.driver.selectsFiles;
    const names = company && (byFile ? filesOf(company).sort() : company.map(nameOf));
    const control = async (): Promise<readonly TestOutcome[]> =>
      (await session.runFresh(bench, NO_EDITS, { targets: company, stopAtFirstFailure: false })).outcomes;
    const passing = await session.once(`fresh:${names?.join('\n')}`, () => steadilyPassing(session, control));
    return passing.has(nameOf(test));
  };
  if (targets) return passesAmong(targets);
  // The baseline was this very run with no edit, so it only remains to see that the test is not flaky.
  return (
    session.steady.has(nameOf(test)) ||
    (test.file !== null && !session.isMostlyStartUp && (await passesAmong(targetsOf([test])))) ||
    passesAmong(null)
  );
}

/**
 * The names of the tests and files that pass a control run. It is repeated for tests that are new to it, or for the
 * killer alone, since a test that fails every other time would pass just after it had failed.
 */
async function steadilyPassing(
  session: Session,
  control: () => Promise<readonly TestOutcome[]>,
  killer?: TestOutcome,
): Promise<ReadonlySet<string>> {
  const first = passingIn(await control());
  if ((killer ? [nameOf(killer)] : [...first]).every((name) => session.steady.has(name))) return first;
  const both = new Set([...passingIn(await control())].filter((name) => first.has(name)));
  for (const name of both) session.steady.add(name);
  return both;
}

/** A hook's failure is reported for its suite or file, so those are named too. */
function passingIn(outcomes: readonly TestOutcome[]): Set<string> {
  const failing = new Set(outcomes.filter(hasFailed).map(nameOf));
  const withOwners = (test: TestOutcome): string[] =>
    [...test.titles.keys(), Infinity].map((depth) => nameOf({ ...test, titles: test.titles.slice(0, depth) }));
  const names = outcomes.filter(({ status }) => status === 'passed').flatMap(withOwners);
  return new Set(names.filter((name) => !failing.has(name)));
}
