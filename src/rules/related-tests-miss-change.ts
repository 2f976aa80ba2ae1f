import type { Change, ChangeUnit } from '../model/change.js';
import type { CoverageContexts } from '../model/coverage.js';
import { testId } from '../model/facts.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { firstFew } from '../model/words.js';
import type { Rule, RuleInput } from './rule.js';
import { shared } from './shared/mitigations.js';

export const relatedTestsMissChange: Rule = {
  ...ruleEntry('related-tests-miss-change'),
  weight: 'medium',
  summary: "A function's tests ran, and none of them ran its changed lines.",
  firesWhen:
    'A changed function has related tests, every one of them appears in the coverage contexts, and no test ran a ' +
    'changed line of the function.',
  why: 'Tests that bear the name of a function, and pass, suggest that its change is tested when it is not.',
  example:
    ' def price(amount, member):\n     if member:\n-        return amount * 0.9\n+        return amount * 0.8\n' +
    '     return amount\n\n def test_price():\n     assert price(10, member=False) == 10',
  quietWhen: [
    'Any test ran a changed line, in any phase.',
    'A related test that is missing from the contexts, a context that names no known test and an ambiguous path are inconclusive.',
  ],
  mitigations: shared('logs-only'),
  run,
};

function run({ change, contexts, policy }: RuleInput): RuleOutcome {
  if (!contexts) return { candidates: [], skipped: 'No coverage contexts were given (--coverage-contexts).' };
  const units = change.units.filter((unit) => contexts.inspect(unit).state !== 'other-language');
  const failure = units.some(({ path }) => !policy.ignores(path, relatedTestsMissChange.id)) ? contexts.failure : null;
  if (failure) return { candidates: [], inconclusive: { extent: 'whole', reason: failure } };

  const candidates: Candidate[] = [];
  const doubts: string[] = [];
  for (const unit of contexts.failure ? [] : units) {
    const verdict = judge(unit, change, contexts);
    if (typeof verdict === 'object') candidates.push(verdict);
    else if (verdict && !policy.ignores(unit.path, relatedTestsMissChange.id))
      doubts.push(`${unit.symbol} (${verdict})`);
  }
  return {
    candidates,
    notes: contexts.summary.issues,
    ...(doubts.length > 0 && { inconclusive: { extent: 'part', reason: `No verdict on ${firstFew(doubts, 3)}.` } }),
    ...unlessUnread(change, 'production'),
  };
}

/** A finding, why there is no verdict, or undefined when all is well. */
function judge(unit: ChangeUnit, change: Change, contexts: CoverageContexts): Candidate | string | undefined {
  const found = contexts.inspect(unit);
  if (unit.lines.length === 0 || found.state === 'other-language') return undefined;
  if (found.state === 'measured') {
    const ranChange = found.executions.some((run) => run.source_test !== null && run.changed_lines.length > 0);
    if (ranChange || found.executable.length === 0) return undefined;
  }
  const related = change.evidenceFor(unit).related.map(({ test }) => test);
  if (related.length === 0) return undefined;
  if (found.state === 'unknown') return found.reason;

  const unknown = found.executions.find((run) => run.source_test === null);
  if (unknown) return `the context ${unknown.test_id} names no known test`;
  if (found.ranOutsideTests) return 'a changed line ran outside any test';
  const unseen = related.filter((test) => !contexts.observed(test));
  if (unseen.length > 0) return `the contexts do not show ${firstFew(unseen.map(testId), 3)}`;

  const tests = firstFew(related.map(testId), 3);
  return {
    file: unit.path,
    line: found.executable[0] ?? unit.line,
    message: `No test ran the changed lines of \`${unit.symbol}\`, though its related ${related.length === 1 ? 'test' : 'tests'} ran (${tests}).`,
    help: `Add a case whose input takes \`${unit.symbol}\` through the changed lines, and check the outcome.`,
    evidence: {
      symbol: unit.symbol,
      changed_lines: firstFew(found.executable.map(String), 10),
      related_tests: tests,
      tests_entering_function: new Set(found.executions.map((run) => run.test_id)).size,
    },
    key: unit.symbol,
    units: [unit.id],
    mitigations: applying({ 'logs-only': unit.incidental }),
  };
}
