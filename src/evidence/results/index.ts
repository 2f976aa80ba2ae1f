import type { Change } from '../../model/change.js';
import { UserError } from '../../model/errors.js';
import { MAX_TEST_CASES } from '../../model/limits.js';
import type { CheckOptions } from '../../model/options.js';
import type { Outcome, ResultsSummary, TestCase, TestResults } from '../../model/results.js';
import { type ReportFile, readReports, textOf } from '../report-files.js';
import { mapCases } from './case-map.js';
import { parseJUnit } from './junit.js';

export async function readResults(change: Change, { testResults, cwd }: CheckOptions): Promise<TestResults> {
  let room = MAX_TEST_CASES;
  const { reports, notes } = readReports(testResults, cwd, 'test report', (file) => {
    const cases = readJUnit(file, room);
    room -= cases.length;
    return { name: file.name, cases };
  });
  const cases = reports.flatMap((report) => report.cases);
  const map = await mapCases(cases, change.head, { root: change.comparison.root, cwd });
  return { ...map, cases, summary: summarise(cases), reports: reports.map(({ name }) => name), notes };
}

/** `room` is how many more cases the run may hold. They are counted before any is parsed. */
export function readJUnit(file: ReportFile, room = MAX_TEST_CASES): TestCase[] {
  const text = textOf(file);
  let count = 0;
  for (const _ of text.matchAll(/<testcase[\s/>]/g)) {
    if (++count <= room) continue;
    throw new UserError(
      `${file.name} takes the test reports past the limit of ${MAX_TEST_CASES.toLocaleString('en-US')} cases.`,
      'Pass only the reports of the suites that this change concerns.',
    );
  }
  return parseJUnit(text, file);
}

export function summarise(cases: readonly TestCase[]): ResultsSummary {
  const count = (outcome: Outcome): number => cases.filter((testCase) => testCase.outcome === outcome).length;
  return {
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    flaky: cases.filter(({ flaky }) => flaky).length,
  };
}
