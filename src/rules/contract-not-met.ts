import type { RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import type { Rule } from './rule.js';

export const contractNotMet: Rule = {
  ...ruleEntry('contract-not-met'),
  weight: 'medium',
  summary: 'A required test did not pass in a required environment on this exact commit.',
  firesWhen:
    'A test that the contract requires failed, was flaky, was skipped or is absent; a glob matches nothing; an ' +
    'environment has no evidence; or the evidence does not count, because it is for another commit or plan, the run ' +
    'was partial, had no tests or had modified files, or its exit status contradicts its results.',
  why: 'An exit status of 0 does not say which tests ran, or on what.',
  example:
    'requirements:\n  - id: PAY-17\n    title: A declined payment is not charged\n' +
    '    tests: ["tests/test_pay.py::test_declined"]   # skipped in the run',
  quietWhen: ["Every required test passed at its first attempt, or no requirement's `when` matches a changed file."],
  run({ contract }): RuleOutcome {
    return contract
      ? { candidates: contract.gaps, notes: contract.notes }
      : { candidates: [], skipped: 'No test contract was given.' };
  },
};
