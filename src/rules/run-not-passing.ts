import { didRun, type TestResults } from '../model/results.js';
import type { Candidate, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { firstFew } from '../model/words.js';
import type { Rule } from './rule.js';
import { type CaseGroup, failureEvidence, groupByTest, groupName, NO_RESULTS } from './shared/reported-case.js';

export const runNotPassing: Rule = {
  ...ruleEntry('run-not-passing'),
  weight: 'medium',
  summary: 'The supplied test results hold a failure, or no test that ran.',
  firesWhen: "A test's last attempt failed or ended in an error, or the reports hold no test that ran.",
  why: 'A test command can exit with 0 after a failure, or after running nothing. The results say what happened.',
  example: '<testcase classname="tests.test_tax" name="test_rate">\n  <failure message="assert 2 == 1"/>\n</testcase>',
  quietWhen: ['At least one test ran and none failed.', 'A pass after a retry is reported as a flaky test.'],
  run({ results }): RuleOutcome {
    if (!results) return NO_RESULTS;
    const failures = results.cases.filter(({ outcome }) => outcome === 'failed');
    const ran = results.cases.some((testCase) => didRun(testCase) || testCase.besideUnlistedPasses);
    const candidates = ran ? groupByTest(failures, results).map(failed) : [nothingRan(results)];
    return { candidates, notes: results.notes };
  },
};

function failed(group: CaseGroup): Candidate {
  return {
    ...group.place,
    message: `${groupName(group)} failed in ${group.first.report.name}.`,
    help: 'Fix the test or the code, and run the tests again.',
    evidence: failureEvidence(group),
  };
}

function nothingRan({ reports, summary }: TestResults): Candidate {
  return {
    file: null,
    line: null,
    message: `No test ran in ${firstFew(reports, 3)}${summary.skipped > 0 ? ': every one was skipped' : ''}.`,
    help: 'Check that the test command finds the tests, and that no filter or condition drops them all.',
    evidence: { report: firstFew(reports, 3), ran: 0, skipped: summary.skipped },
    key: 'no-test-ran',
  };
}
