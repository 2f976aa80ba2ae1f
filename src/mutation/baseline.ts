import { lastLines } from '../execution/process/output.js';
import { NO_EDITS } from '../execution/scratch/tree.js';
import type { TestCommand, TestRun } from '../execution/test-command.js';
import type { Change } from '../model/change.js';
import type { DeepRun } from '../model/probes.js';
import { hasFailed, nameOf, type TestTarget } from '../runners/steering/driver.js';
import type { Observation } from '../runners/steering/worker.js';
import type { Bench } from './bench.js';
import { outcomesByTest } from './outcomes.js';
import { passed, ranNoTests } from './verdict.js';

export interface Baseline {
  readonly run: TestRun;
  /** Null where the runner could not be watched. */
  readonly observation: Observation | null;
  /** The tests that stand for the suite; null for the whole command. */
  readonly scope: readonly TestTarget[] | null;
  readonly failure: DeepRun['baseline_failure'];
}

const SHOWN_LINES = 30;

/** Runs and watches the unmodified tests. Where watching or steering is what fails, deep mode goes on without it. */
export async function runBaseline(
  bench: Bench,
  { command, change }: { readonly command: TestCommand; readonly change: Change },
  watched: readonly string[],
  scope: readonly TestTarget[] | null,
): Promise<Baseline> {
  const { invocation } = command;
  const runPlainly = (): Promise<TestRun> => bench.runFresh(NO_EDITS, { targets: scope, stopAtFirstFailure: false });
  const problemWith = (run: TestRun): string | null => problemOf(run, command.invocation !== null, change);

  let observation = await bench.observe(watched, scope);
  let run = observation && runOf(observation);
  // Watching slows the tests and touches their code, which alone may be why one fails.
  if (!run || problemWith(run) !== null) [observation, run] = [null, await runPlainly()];
  if (invocation && (run.outcomes.length === 0 || (invocation.scripted && problemWith(run) !== null))) {
    command.invocation = null;
    const steered = run;
    run = await runPlainly();
    // A runner that passed with its reporter loaded, and reported nothing, had no tests.
    if (passed(steered)) command.invocation = invocation;
  }
  const reason = problemWith(run);
  const output = lastLines(run.output.replaceAll(`${bench.tree.folders.dir}/`, ''), SHOWN_LINES);
  return { run, observation, scope, failure: reason === null ? null : { reason, output } };
}

export function runOf({ run }: Observation): TestRun {
  return { ...run, status: run.status ?? 1 };
}

function problemOf(run: TestRun, steered: boolean, change: Change): string | null {
  if (passed(run)) {
    return ranNoTests(run, steered) ? 'The test command ran no tests. Give one that runs them.' : null;
  }
  const failures = run.outcomes.filter(hasFailed);
  const outcomesOf = outcomesByTest(run, change.head);
  const ofChange = change.touchedTests.flatMap(({ test }) => [
    ...outcomesOf(test).filter(hasFailed),
    ...failures.filter(({ file, titles }) => file === test.path && titles.length === 0),
  ]);
  const somePass = run.outcomes.some(({ status }) => status === 'passed');
  if (failures.length > 0 && ofChange.length === 0 && somePass && !mayHaveStopped(run, change)) return null;
  const failure = ofChange[0] ?? failures[0];
  const detail = (failure && nameOf(failure)) || `status ${run.status}`;
  return `The unmodified tests fail (${detail}). Make the test command pass on the head, with only tracked and ignored files.`;
}

/** A command that ends at its first failure, as with `-x`, leaves the later tests out of every run. */
function mayHaveStopped(run: TestRun, { head }: Change): boolean {
  const executed = run.outcomes.filter(({ status }) => status !== 'skipped');
  const last = executed.at(-1);
  if (!last?.file || !hasFailed(last)) return false;
  const { file } = last;
  const outcomesOf = outcomesByTest({ outcomes: executed }, head);
  const tests = head.testsIn(file);
  const later = tests.slice(tests.findIndex((test) => outcomesOf(test).includes(last)) + 1);
  const reported = new Set(executed.map((outcome) => outcome.file));
  const isLeftOut = (path: string): boolean =>
    !reported.has(path) && head.collects(path) && head.languageOf(path) === head.languageOf(file);
  return (
    later.some((test) => outcomesOf(test).length === 0) ||
    head.tree.paths.some((path) => isLeftOut(path) && head.testsIn(path).length > 0)
  );
}
