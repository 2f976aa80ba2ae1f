import type { Change } from '../../model/change.js';
import type { CheckOptions } from '../../model/options.js';
import type { Outcome, ResultsSummary, TestCase, TestResults } from '../../model/results.js';
import { chunksOf, type ReportFile, readReports } from '../report-files.js';
import { mapCases } from './case-map.js';
import { parseJUnit } from './junit.js';

export async function readResults(change: Change, { testResults, cwd }: CheckOptions): Promise<TestResults> {
  const { reports, notes } = readReports(testResults, cwd, 'test report', (file) => ({
    name: file.name,
    cases: readJUnit(file),
  }));
  const cases = reports.flatMap((report) => report.cases);
  const map = await mapCases(cases, change.head, { root: change.comparison.root, cwd });
  return { ...map, cases, summary: summarise(cases), reports: reports.map(({ name }) => name), notes };
}

export function readJUnit(file: ReportFile): TestCase[] {
  return parseJUnit(chunksOf(file), file);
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
