import { type Definition, testId, testName } from '../model/facts.js';
import { type BaseEvidence, withoutVerdict } from '../model/probes.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { firstFew } from '../model/words.js';
import type { Rule } from './rule.js';
import { shared } from './shared/mitigations.js';
import { isCalledRefactoring } from './shared/need-for-tests.js';
import { NOT_DEEP, openQuestions } from './shared/probe-outcome.js';

export const lemonTest: Rule = {
  ...ruleEntry('lemon-test'),
  weight: 'medium',
  summary: 'The new tests also pass without the change.',
  firesWhen:
    "Behaviour changes, tests are added for it, and every new or changed test also passes on the base's production " +
    'code. With `deep.strict_lemons`, each such test is a finding.',
  why: 'A test that passes before the change does not show that the change works, or that it was needed.',
  example: '+    if expired:\n+        return 401\n\n+def test_expired():\n+    assert login(True) in (200, 401)',
  quietWhen: [
    'Only tests changed.',
    'One of the tests fails on the base, or cannot load there because it needs the new code.',
  ],
  mitigations: shared('refactoring'),
  run(input): RuleOutcome {
    if (!input.probes) return NOT_DEEP;
    const { base } = input.probes;
    if (!base) return { candidates: [], skipped: 'The first shard runs the tests on the base.' };
    const strict = input.policy.config.deep.strict_lemons;
    // One test that notices the change settles it, whatever became of the others.
    const settled = base.noticed && !strict;
    const results = base.tests.map(({ result }) => result);
    const open = settled ? null : withoutVerdict(results, 'test');
    const passing = strict ? eachPassing(base) : allPassing(base);
    const mitigations = applying({ refactoring: isCalledRefactoring(input.change) });
    return {
      candidates: passing.map((candidate) => ({ ...candidate, mitigations })),
      ...openQuestions(input, { id: 'PTG011', needs: ['production', 'test'] }, open, base.failed && !settled),
    };
  },
};

function eachPassing({ tests }: BaseEvidence): Candidate[] {
  if (!tests.some(({ added }) => added)) return [];
  return tests.filter(({ result }) => result.outcome === 'passes').map(({ test }) => lemon(test, [test]));
}

function allPassing({ tests }: BaseEvidence): Candidate[] {
  const first = tests.find(({ added, result }) => added && result.is_new) ?? tests.find(({ added }) => added);
  if (!first || tests.some(({ result }) => result.outcome !== 'passes')) return [];
  return [lemon(first.test, [first.test, ...tests.map(({ test }) => test).filter((test) => test !== first.test)])];
}

function lemon(at: Definition, tests: readonly Definition[]): Candidate {
  const names = firstFew(
    tests.map((test) => `\`${testName(test)}\``),
    3,
  );
  const subject =
    tests.length === 1 ? `${names} also passes` : `All ${tests.length} new or changed tests (${names}) also pass`;
  return {
    file: at.path,
    line: at.nameLine,
    message: `${subject} on the base's production code, without this change.`,
    help: 'Check a result that differs between the old code and the new.',
    evidence: { test: testName(at), passing_on_base: tests.length },
    key: testName(at),
    test: testId(at),
  };
}
