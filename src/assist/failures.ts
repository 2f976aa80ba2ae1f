// The failing tests of supplied results or of a run, as the job `triage` takes them.
import { tracebackReader } from '../evidence/results/tracebacks.js';
import { lastLines } from '../execution/process/output.js';
import type { TestRun } from '../execution/test-command.js';
import { caseId, type TestResults } from '../model/results.js';
import { nameOf } from '../runners/steering/driver.js';
import type { TestFailure } from './job.js';

const OUTPUT_LINES = 120;

export function failuresInResults(results: TestResults): TestFailure[] {
  const tracebackOf = tracebackReader();
  return results.cases
    .filter(({ outcome }) => outcome === 'failed')
    .map((failed) => ({ test: caseId(failed), file: results.fileOf(failed), traceback: tracebackOf(failed) }));
}

/** A runner reports only a message for each test. The tracebacks are in its output. */
export function failuresInRun({ status, outcomes, output }: TestRun): TestFailure[] {
  if (status === 0) return [];
  const end = lastLines(output, OUTPUT_LINES);
  const failed = outcomes.filter((outcome) => outcome.status === 'failed' || outcome.status === 'unloadable');
  if (failed.length === 0) return [{ test: 'The test command', file: null, traceback: end }];
  return failed.map((outcome) => ({
    test: nameOf(outcome),
    file: outcome.file,
    traceback: `${outcome.message}\n\nThe output of the run ended with:\n${end}`,
  }));
}
