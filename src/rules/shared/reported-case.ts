import { testId } from '../../model/facts.js';
import { caseId, type TestCase, type TestResults } from '../../model/results.js';
import type { Candidate, RuleOutcome } from '../../model/rule.js';
import { firstFew } from '../../model/words.js';

export const NO_RESULTS: RuleOutcome = { candidates: [], skipped: 'No test results were given (--test-results).' };

/** The cases of one test: its parameters, and its runs in several reports. */
export interface CaseGroup {
  readonly first: TestCase;
  readonly cases: readonly TestCase[];
  /** Where a finding about it goes. */
  readonly place: Pick<Candidate, 'file' | 'line' | 'key' | 'test'>;
}

/** Groups cases by their source test or, where that is not known, by the runner's name for them. */
export function groupByTest(cases: readonly TestCase[], results: TestResults): CaseGroup[] {
  const groups = new Map<string, CaseGroup & { cases: TestCase[] }>();
  for (const testCase of cases) {
    const source = results.sourceOf(testCase);
    const place = source
      ? { file: source.path, line: source.nameLine, key: testId(source), test: testId(source) }
      : { file: results.fileOf(testCase), line: null, key: [...testCase.suites, caseId(testCase)].join('::') };
    const group = groups.get(place.key) ?? { first: testCase, cases: [], place };
    group.cases.push(testCase);
    groups.set(place.key, group);
  }
  return [...groups.values()];
}

/** What to call a group in a message. */
export function groupName({ first, cases }: CaseGroup): string {
  const others = new Set(cases.map(caseId)).size - 1;
  return `\`${caseId(first)}\`${others > 0 ? ` and ${others} more of its cases` : ''}`;
}

/** The evidence that both a failed and a flaky test show. */
export function failureEvidence({ first, cases }: CaseGroup): Candidate['evidence'] {
  const reason = first.attempts.findLast(({ outcome, message }) => outcome === 'failed' && message)?.message;
  return {
    test: caseId(first),
    attempts: first.attempts.map(({ outcome }) => outcome).join(','),
    report: firstFew([...new Set(cases.map(({ report }) => report.name))], 3),
    ...(reason && { failure: reason }),
  };
}
