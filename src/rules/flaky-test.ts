import type { Candidate, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import type { Rule } from './rule.js';
import { type CaseGroup, failureEvidence, groupByTest, groupName, NO_RESULTS } from './shared/reported-case.js';

export const flakyTest: Rule = {
  ...ruleEntry('flaky-test'),
  weight: 'medium',
  summary: 'A test passed only after it failed.',
  firesWhen: 'The results show an attempt that failed and then one that passed, for one test in one run.',
  why: 'A retry turns the run green and hides a race or a leak of state, which may be in the code and not the test.',
  example: '<testcase classname="shop.TaxTest" name="rate">\n  <flakyFailure message="expected 2"/>\n</testcase>',
  quietWhen: [
    'The failure belongs to a namesake in another suite, file or environment.',
    'Repeated titles from Jest, Vitest, Mocha and Playwright are separate tests.',
  ],
  run({ results }): RuleOutcome {
    if (!results) return NO_RESULTS;
    const retried = results.cases.filter(({ flaky }) => flaky);
    return { candidates: groupByTest(retried, results).map(passedOnRetry) };
  },
};

function passedOnRetry(group: CaseGroup): Candidate {
  return {
    ...group.place,
    message: `${groupName(group)} passed only after failing in ${group.first.report.name}.`,
    help: 'Find why the earlier attempt failed, and make the test pass without a retry.',
    evidence: failureEvidence(group),
  };
}
