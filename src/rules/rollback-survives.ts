import type { Analysis } from '../analysis/index.js';
import { applying, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import type { Rule } from './rule.js';
import { shared } from './shared/mitigations.js';
import { isCalledFix, isCalledRefactoring, isRearranged } from './shared/need-for-tests.js';
import { NOT_DEEP, survivors } from './shared/probe-outcome.js';

export const rollbackSurvives: Rule = {
  ...ruleEntry('rollback-survives'),
  weight: 'medium',
  summary: 'The tests still pass when a changed function is put back to its base version.',
  firesWhen:
    'The base version of a changed function, with a compatible signature and a test that reaches it, passes the ' +
    'tests. Where it fails them and the function has several changed hunks, each hunk is put back by itself.',
  why: 'No test depends on what changed, so the change could be lost in a merge or a revert and nothing would fail.',
  example:
    ' def login(expired):\n+    if expired:\n+        return 401\n     return 200\n\n' +
    '+def test_expired():\n+    assert login(True) in (200, 401)',
  quietWhen: [
    'The function is new, its signature changed, or no test reaches it.',
    'The old code does not compile or load, or uses a name that is gone.',
  ],
  mitigations: shared('refactoring'),
  run(input): RuleOutcome {
    if (!input.probes) return NOT_DEEP;
    return survivors(input, 'PTG009', input.probes.rollbacks, ({ label, whole, result }) => ({
      message: `No test fails when ${whole ? '' : 'this part of '}\`${label}\` is put back to its base version.`,
      help: 'Add a test that fails on the old version, or waive this if the change is meant to keep its behaviour.',
      mitigations: applying({ refactoring: isRefactoring(result.unit, input.change) }),
    }));
  },
};

/** A fix, or a change that comes with a test of its own, is meant to make a difference however it looks. */
function isRefactoring(id: string | null, change: Analysis): boolean {
  if (isCalledRefactoring(change)) return true;
  const unit = change.units.find((each) => each.id === id);
  if (!unit || isCalledFix(change)) return false;
  const isTestedAnew = change.evidenceFor(unit).related.some(({ test }) => change.graph.touchedTests.has(test));
  return !isTestedAnew && isRearranged(unit);
}
