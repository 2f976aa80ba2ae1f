import { type Definition, testId, testName } from '../model/facts.js';
import { didRun, type TestCase } from '../model/results.js';
import type { Candidate, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { firstFew } from '../model/words.js';
import { maySkipOnlySubtests } from '../runners/results.js';
import type { Rule, RuleInput } from './rule.js';
import { NO_RESULTS } from './shared/reported-case.js';

export const testDidNotRun: Rule = {
  ...ruleEntry('test-did-not-run'),
  weight: 'medium',
  summary: 'A new or changed test did not run.',
  firesWhen: 'A test that the pull request adds or changes is skipped, or absent, in all supplied results.',
  why: 'The test is in the diff, so the change looks tested, but nothing has shown that it passes.',
  example:
    '+@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="no database")\n+def test_stored():\n' +
    '+    assert stored_tax(5) == 1',
  quietWhen: ['It ran in any one report, with any of its parameters, or a case that ran may be this test.'],
  run,
};

function run({ change, results }: RuleInput): RuleOutcome {
  if (!results) return NO_RESULTS;
  const candidates: Candidate[] = [];
  const unsure: string[] = [];
  const partlySkipped: string[] = [];
  for (const { test } of change.touchedTests) {
    const cases = results.casesOf(test);
    // The runners that write results leave examples out.
    if (cases.some(didRun) || (cases.length === 0 && test.detail().traits.has('example'))) continue;
    // A base class's test may be skipped under its own name and run under its heirs'.
    const mayBeInherited = cases.length === 0 || test.owner?.kind === 'class';
    if (cases.some((testCase) => maySkipOnlySubtests(testCase, test))) partlySkipped.push(testId(test));
    else if (mayBeInherited && results.lookalikesOf(test).some(didRun)) unsure.push(testId(test));
    else candidates.push(notRun(test, cases));
  }

  const notes =
    unsure.length > 0 ? [`The results may show these tests under other names: ${firstFew(unsure, 3)}.`] : [];
  if (partlySkipped.length > 0)
    notes.push(
      `These tests skipped a subtest, and the results do not say how many others ran: ${firstFew(partlySkipped, 3)}.`,
    );
  return { candidates, notes, ...unlessUnread(change, 'test') };
}

function notRun(test: Definition, [skipped]: readonly TestCase[]): Candidate {
  const reason = skipped?.attempts.at(-1)?.message;
  return {
    file: test.path,
    line: test.nameLine,
    message: `\`${testName(test)}\` is new or changed, and ${skipped ? 'was skipped in' : 'is absent from'} the test results.`,
    help: skipped
      ? 'Run it in at least one job, and pass the results of that job too.'
      : 'Check that the test command collects it, and that the results of every job are passed.',
    evidence: { test: testId(test), outcome: skipped ? 'skipped' : 'absent', ...(reason && { reason }) },
    key: testName(test),
    test: testId(test),
  };
}
