import type { TestRun } from '../execution/test-command.js';
import type { ProbeResult } from '../model/probes.js';
import { PASS_WITH_EDIT } from '../model/probes.js';
import { type Driver, nameOf, type TestOutcome } from '../runners/steering/driver.js';

export interface Verdict extends Pick<ProbeResult, 'outcome' | 'reason'> {
  readonly killer?: TestOutcome;
  /** Tests were run with the edit in place. */
  readonly applied?: boolean;
  /** The evidence failed for more than this one probe. */
  readonly fundamental?: boolean;
  /** No test runs the line. */
  readonly unrun?: boolean;
}

/** In a failed test's message: an import inside the test failed, or the runner's type checker objects. */
const IMPORT_FAILURE =
  /^(E\s+)?(ImportError|ModuleNotFoundError|IndentationError|TabError|TypeCheckError)\b|error TS\d+|Cannot find (module|package)|Failed to (load url|resolve import)/;
/** A function's base version may use a name that the head no longer imports or defines. */
const MISSING_NAME = /^(NameError\b|UnboundLocalError\b|ReferenceError\b.* (is not defined|before initialization))/;
/** In the output of a command that gives no results. */
const LOAD_FAILURE =
  /\b(ImportError|ModuleNotFoundError|SyntaxError(?!.*JSON)|IndentationError|TabError|ERROR collecting|errors? during collection|Cannot find (module|package)|failed to run|Failed Suites|error TS\d+|Transform failed|COMPILATION ERROR|Compilation failed|java:\d+: error|\w+\.go:\d+:\d+)\b/g;
const MISSING_NAME_IN_OUTPUT = /\b(NameError|UnboundLocalError|ReferenceError)\b/g;
const NO_TESTS = /\b(no tests ran|Ran 0 tests|No tests? (files )?found|0 passing)\b|^[#ℹ] tests 0$/m;
const SOME_TESTS = /\b[1-9]\d* (passed|passing)\b|\bRan [1-9]|^[#ℹ] pass [1-9]/m;

export function passed(run: TestRun): boolean {
  return run.status === 0 && !run.timedOut;
}

export function failedToLoad({ status, message }: TestOutcome): boolean {
  return status === 'unloadable' || (status === 'failed' && IMPORT_FAILURE.test(message));
}

/** Whether a command that gives no results says that it could not load the code. */
export function outputShowsLoadFailure(run: TestRun, baseline: TestRun, pattern = LOAD_FAILURE): boolean {
  return (run.output.match(pattern)?.length ?? 0) > (baseline.output.match(pattern)?.length ?? 0);
}

export function ranNoTests(run: TestRun, steered: boolean): boolean {
  if (steered) return !run.outcomes.some(({ status }) => status === 'passed' || status === 'failed');
  return NO_TESTS.test(run.output) && !SOME_TESTS.test(run.output);
}

export const UNVIABLE: Verdict = {
  outcome: 'unviable',
  reason: 'With the edit the code does not compile, type-check or load, which says nothing about the tests.',
  applied: true,
};
export const TIMED_OUT: Verdict = {
  outcome: 'timed-out',
  reason: 'The tests took more than three times as long as before, plus 5 s.',
  applied: true,
};
export const SURVIVED: Verdict = { outcome: 'survived', reason: PASS_WITH_EDIT, applied: true };

export function killedBy(killer: TestOutcome): Verdict {
  return { outcome: 'killed', reason: `${nameOf(killer)} fails.`, killer, applied: true };
}

/** Whether a failure comes from what the edited code does, and not from its being unfit to run. */
export function showsBehaviour(failure: TestOutcome, isRollback: boolean): boolean {
  return !failedToLoad(failure) && !(isRollback && MISSING_NAME.test(failure.message));
}

export interface Circumstances {
  readonly baseline: TestRun;
  /** Null where the runner does not report each test. */
  readonly driver: Driver | null;
  /** The command may fail in a step before the runner's. */
  readonly hasSteps: boolean;
  readonly isRollback: boolean;
}

/** What a run with an edit in place shows, where it names no test that failed. */
export function verdictByStatus(run: TestRun, { baseline, driver, hasSteps, isRollback }: Circumstances): Verdict {
  const inconclusive = (reason: string): Verdict => ({ outcome: 'inconclusive', reason, applied: true });
  if (passed(run)) return ranNoTests(run, driver !== null) ? inconclusive('With the edit no test ran.') : SURVIVED;
  const isUnviable =
    run.status === 126 ||
    run.status === 127 ||
    (driver !== null && !hasSteps && run.outcomes.length === 0) ||
    outputShowsLoadFailure(run, baseline) ||
    (isRollback && outputShowsLoadFailure(run, baseline, MISSING_NAME_IN_OUTPUT));
  if (isUnviable) return UNVIABLE;
  const status = `The command exits with status ${run.status}`;
  return run.outcomes.length > 0
    ? inconclusive(`${status}, though no test fails.`)
    : { outcome: 'killed', reason: `${status}.`, applied: true };
}
