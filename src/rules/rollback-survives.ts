import type { RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { NOT_DEEP, survivors } from './probe-outcome.js';
import type { Rule } from './rule.js';

export const rollbackSurvives: Rule = {
  ...ruleEntry('rollback-survives'),
  weight: 'medium',
  summary: 'The tests still pass when a changed function is put back to its base version.',
  firesWhen:
    'The base version of a changed function, with a compatible signature and a test that reaches it, passes the ' +
    'whole test command.',
  why: 'No test depends on what changed, so the change could be lost in a merge or a revert and nothing would fail.',
  example:
    ' def login(expired):\n+    if expired:\n+        return 401\n     return 200\n\n' +
    '+def test_expired():\n+    assert login(True) in (200, 401)',
  quietWhen: [
    'The function is new, its signature changed, or no test reaches it.',
    'Import, collection and syntax failures are inconclusive.',
  ],
  run(input): RuleOutcome {
    if (!input.probes) return NOT_DEEP;
    return survivors(input, 'PTG009', input.probes.rollbacks, ({ label }) => ({
      message: `No test fails when \`${label}\` is put back to its base version.`,
      help: 'Add a test that fails on the old version, or waive this if the change is meant to keep its behaviour.',
    }));
  },
};
