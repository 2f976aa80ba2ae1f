import type { TestRun } from '../execution/test-command.js';
import type { ProbeResult } from '../model/probes.js';
import { nameOf, type TestOutcome } from '../runners/steering/driver.js';

export interface Verdict extends Pick<ProbeResult, 'outcome' | 'reason'> {
  readonly killedBy?: string;
  /** Tests were run with the edit in place. */
  readonly applied?: boolean;
  /** The evidence failed for more than this one probe. */
  readonly fundamental?: boolean;
}

/** In a failed test's message: an import inside the test failed. */
const IMPORT_FAILURE =
  /^(E\s+)?(ImportError|ModuleNotFoundError|IndentationError|TabError)\b|Cannot find (module|package)|Failed to (load url|resolve import)/;
/** A function's base version may use a name that the head no longer imports or defines. */
const MISSING_NAME = /^(NameError\b|ReferenceError\b.* is not defined)/;
/** In the output of a command that gives no results. */
const LOAD_FAILURE =
  /\b(ImportError|ModuleNotFoundError|SyntaxError(?!.*JSON)|IndentationError|TabError|ERROR collecting|errors? during collection|Cannot find (module|package)|failed to run|Failed Suites|error TS\d+|Transform failed)\b/g;
const MISSING_NAME_IN_OUTPUT = /\b(NameError|ReferenceError)\b/g;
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

export interface Circumstances {
  readonly baseline: TestRun;
  /** The runner reports each test. */
  readonly steered: boolean;
  /** The command may fail in a step before the runner's. */
  readonly hasSteps: boolean;
  readonly rollback: boolean;
}

const DOES_NOT_LOAD: Verdict = {
  outcome: 'inconclusive',
  reason: 'With the edit the code does not import, collect or compile, which says nothing about the tests.',
};

/** What a run with an edit in place shows. */
export function verdictOf(run: TestRun, { baseline, steered, hasSteps, rollback }: Circumstances): Verdict {
  const failures = run.outcomes.filter(({ status }) => status === 'failed' || status === 'unloadable');
  const [killedBy] = failures
    .filter((failure) => !failedToLoad(failure) && !(rollback && MISSING_NAME.test(failure.message)))
    .map(nameOf)
    .sort();
  if (passed(run)) {
    return ranNoTests(run, steered)
      ? { outcome: 'inconclusive', reason: 'With the edit no test ran.' }
      : { outcome: 'survived', reason: 'The whole test command passes with the edit.' };
  }
  if (run.timedOut) {
    return { outcome: 'timed-out', reason: 'The tests took more than three times as long as before, plus 5 s.' };
  }
  if (killedBy !== undefined) return { outcome: 'killed', reason: `${killedBy} fails.`, killedBy };
  if (failures.length > 0) return DOES_NOT_LOAD;
  if (run.outcomes.length > 0) {
    return { outcome: 'inconclusive', reason: `The command exits with status ${run.status}, though no test fails.` };
  }
  const unloadable =
    (steered && !hasSteps) ||
    run.status === 126 ||
    run.status === 127 ||
    outputShowsLoadFailure(run, baseline) ||
    (rollback && outputShowsLoadFailure(run, baseline, MISSING_NAME_IN_OUTPUT));
  return unloadable ? DOES_NOT_LOAD : { outcome: 'killed', reason: `The command exits with status ${run.status}.` };
}
