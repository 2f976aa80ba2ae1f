import { type Edits, NO_EDITS } from '../execution/scratch/tree.js';
import { type TestRun, WHOLE_COMMAND } from '../execution/test-command.js';
import type { Definition } from '../model/facts.js';
import type { BaseTestResult } from '../model/probes.js';
import { filesOf, hasFailed, nameOf, type TestTarget } from '../runners/steering/driver.js';
import type { WarmResult } from '../runners/steering/worker.js';
import type { Bench } from './bench.js';
import { isolationOf } from './isolation.js';
import { outcomesByTest } from './outcomes.js';
import type { BasePlan } from './plan/base-code.js';
import type { Session } from './session.js';
import { failedToLoad, outputShowsLoadFailure, passed, ranNoTests } from './verdict.js';

export type Answer = Pick<BaseTestResult, 'outcome' | 'reason'>;

export interface BaseAnswers {
  /** In the order of the plan's tests. */
  readonly answers: readonly Answer[];
  readonly noticed: boolean;
  readonly failed: boolean;
}

const PASSES: Answer = { outcome: 'passes', reason: "It passes on the base's production code." };
const FAILS: Answer = { outcome: 'fails', reason: "It fails on the base's production code." };
const HANGS: Answer = { outcome: 'fails', reason: "It times out on the base's production code." };
const NEEDS_NEW_CODE: Answer = { outcome: 'needs-new-code', reason: 'It cannot load without the new code.' };
const NOT_RUN: Answer = { outcome: 'not-run', reason: 'The test command skips or leaves out the test.' };
const inconclusive = (reason: string): Answer => ({ outcome: 'inconclusive', reason });

/** Past this number, one fresh process for all the tests costs less than a warm run for each. */
const MOST_WARM_TESTS = 10;

/**
 * Where one file is put back, a worker that is up can run each test alone on it. Null where it cannot tell, and where
 * no test fails, since that would be a finding, which takes a fresh process.
 */
export async function runTestsOnWarmBase(session: Session, bench: Bench, plan: BasePlan): Promise<BaseAnswers | null> {
  const [[path, content] = [], ...others] = plan.edits;
  if (!path || !content || others.length > 0 || plan.tests.length > MOST_WARM_TESTS) return null;
  const conditions = { timeoutSeconds: session.timeLimit() };
  const answers: Answer[] = [];
  for (const { test } of plan.tests) {
    const targets = session.targetsFor([test]);
    if (targets.length === 0) {
      answers.push(NOT_RUN);
      continue;
    }
    const run = await bench.runWarm({ path, content }, targets, conditions);
    if (run.kind !== 'ran' || run.outcomes.some(failedToLoad)) return null;
    const fails = run.outcomes.some(hasFailed);
    if (fails && !isPassed(await bench.runWarm(null, targets, conditions))) return null;
    answers.push(fails ? FAILS : PASSES);
  }
  return answers.includes(FAILS) ? { answers, noticed: true, failed: false } : null;
}

function isPassed(run: WarmResult | null): boolean {
  return run?.kind === 'ran' && !run.outcomes.some(hasFailed);
}

/** Runs the pull request's tests on the base's production code. */
export async function runTestsOnBase(session: Session, bench: Bench, plan: BasePlan): Promise<BaseAnswers> {
  const tests = plan.tests.map(({ test }) => test);
  const { answers, noticed } = await (session.steered ? byTest : byExitStatus)(session, bench, plan, tests);
  const passing = tests.filter((_, index) => answers[index] === PASSES);
  const doubt = passing.length > 0 ? await doubtAboutIsolation(session, bench, plan, passing, noticed) : null;
  return {
    answers: answers.map((answer) => (answer === PASSES && doubt !== null ? inconclusive(doubt) : answer)),
    noticed,
    failed: doubt !== null,
  };
}

type Method = (
  session: Session,
  bench: Bench,
  plan: BasePlan,
  tests: readonly Definition[],
) => Promise<Omit<BaseAnswers, 'failed'>>;

const byTest: Method = async (session, bench, { edits }, tests) => {
  const targets = session.targetsFor(tests);
  if (targets.length === 0) return { answers: tests.map(() => NOT_RUN), noticed: false };
  // Tests that lean on others have to run in their company.
  const alone = !session.isWholeSuite(targets) && (await passWithoutOthers(session, bench, targets));
  const runOnBase = (some: readonly TestTarget[] | null): Promise<TestRun> =>
    session.runFresh(bench, edits, { targets: some, stopAtFirstFailure: false });
  const together = await runOnBase(alone ? targets : null);

  const answers = new Map<Definition, Answer>();
  const files = filesOf(targets);
  // One file that hangs or cannot load may have ended the run for all the others.
  const apart = (together.timedOut || ranNoTests(together, true)) && (files.length > 1 || !alone);
  for (const file of files) {
    const run = apart ? await runOnBase(targets.filter((target) => target.file === file)) : together;
    const running = tests.filter((test) => test.path === file && session.targetsFor([test]).length > 0);
    for (const [test, answer] of readAnswers(session, run, running)) answers.set(test, answer);
  }
  const [first] = together.outcomes;
  const inCompany = tests.filter(
    (test) =>
      answers.get(test) === FAILS && session.targetsFor([test]).some((own) => !first || nameOf(own) !== nameOf(first)),
  );
  for (const test of await passingAlone(session, bench, edits, inCompany)) answers.set(test, PASSES);
  const noticed = [...answers.values()].some(({ outcome }) => outcome === 'fails' || outcome === 'needs-new-code');
  return { answers: tests.map((test) => answers.get(test) ?? NOT_RUN), noticed };
};

/** Whether these tests pass on the head when no other runs. A worker that is up spares a process. */
export function passWithoutOthers(session: Session, bench: Bench, targets: readonly TestTarget[]): Promise<boolean> {
  return session.once('new tests alone', async () => {
    const warm = bench.isWarm ? await bench.runWarm(null, targets, { timeoutSeconds: session.timeLimit() }) : null;
    if (isPassed(warm)) return true;
    const run = await session.runFresh(bench, NO_EDITS, { targets, stopAtFirstFailure: true });
    return session.holds(run) && !ranNoTests(run, true);
  });
}

/** An earlier test that fails on the base may leave a lock or a row behind, and so take later ones with it. */
function passingAlone(
  session: Session,
  bench: Bench,
  edits: Edits,
  tests: readonly Definition[],
): Promise<Definition[]> {
  return bench.within(edits, async () => {
    const passing: Definition[] = [];
    let mayBeWarm = tests.length > 1;
    for (const test of tests) {
      const targets = session.targetsFor([test]);
      const warm: WarmResult | null = mayBeWarm
        ? await bench.runWarm(null, targets, { timeoutSeconds: session.timeLimit() })
        : null;
      mayBeWarm = warm?.kind === 'ran';
      const run =
        warm?.kind === 'ran'
          ? warm
          : await session.runFresh(bench, NO_EDITS, { targets, stopAtFirstFailure: false, byTitle: true });
      const own = outcomesByTest(run, session.change.head)(test);
      if (own.some(({ status }) => status === 'passed') && !own.some(hasFailed)) passing.push(test);
    }
    return passing;
  });
}

function readAnswers(session: Session, run: TestRun, tests: readonly Definition[]): [Definition, Answer][] {
  const outcomesOf = outcomesByTest(run, session.change.head);
  const silent = tests.filter((test) => outcomesOf(test).length === 0);
  const answer = (test: Definition): Answer => {
    const outcomes = outcomesOf(test);
    const failures = outcomes.filter(({ status }) => status === 'failed');
    if (failures.length > 0) return failures.every(failedToLoad) ? NEEDS_NEW_CODE : FAILS;
    if (run.timedOut && outcomes.length < session.outcomesOf(test).length) {
      return silent.length > 1 ? inconclusive("A test of its file times out on the base's production code.") : HANGS;
    }
    if (outcomes.some(({ status }) => status === 'passed')) return PASSES;
    const hookFailed = run.outcomes.some(
      ({ file, titles, status }) => file === test.path && !titles.length && status === 'failed',
    );
    return hookFailed ? FAILS : NEEDS_NEW_CODE;
  };
  return tests.map((test) => [test, answer(test)]);
}

const byExitStatus: Method = async (session, bench, { edits }, tests) => {
  const run = await session.runFresh(bench, edits, WHOLE_COMMAND);
  if (passed(run)) {
    const answers: Answer[] = [];
    // An exit status does not say that the command runs these tests at all.
    for (const { path } of tests) {
      answers.push((await isolationOf(session, bench, path, null)).state === 'proven' ? PASSES : NOT_RUN);
    }
    return { answers, noticed: false };
  }
  const sole = outputShowsLoadFailure(run, session.baseline) ? NEEDS_NEW_CODE : run.timedOut ? HANGS : FAILS;
  const shared = inconclusive("The command fails on the base's production code, and does not say in which test.");
  return { answers: tests.map(() => (tests.length === 1 ? sole : shared)), noticed: true };
};

/** A test passes on the base for nothing if it ran some other copy of the code. */
async function doubtAboutIsolation(
  session: Session,
  bench: Bench,
  plan: BasePlan,
  passing: readonly Definition[],
  noticed: boolean,
): Promise<string | null> {
  // With one file put back, a test that noticed is the proof.
  if (noticed && plan.edits.size === 1) return null;
  const files = new Set(passing.map((test) => test.path));
  const imported = plan.paths.filter((path) =>
    session.change.importersOf(path).tests.some(({ test, certain }) => certain && files.has(test.path)),
  );
  const targets = session.targetsFor(passing);
  let doubt: string | null = null;
  // Every file that they import needs proof. Where none is known, one file that they load is enough.
  for (const path of imported.length > 0 ? imported : plan.paths) {
    const isolation = await isolationOf(session, bench, path, targets.length > 0 ? targets : null);
    if (isolation.state === 'proven' && imported.length === 0) return null;
    if (isolation.state === 'unproven') doubt ??= isolation.reason;
    if (doubt !== null && imported.length > 0) break;
  }
  return doubt;
}
