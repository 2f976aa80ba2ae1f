import { has } from '../analysis/symbols/outline.js';
import { memoize } from '../model/collections.js';
import { testId } from '../model/facts.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { counted } from '../model/words.js';
import type { Rule } from './rule.js';
import { explains, lowers, shared, wasSeenRunning } from './shared/mitigations.js';
import { reasonsToGoUntested } from './shared/need-for-tests.js';

/** In statements. */
const SHORT = 8;

export const unreachedChange: Rule = {
  ...ruleEntry('unreached-change'),
  weight: 'low',
  summary: 'No test can reach a changed function.',
  firesWhen:
    'No chain of references leads from any test to a changed function. Reach follows unchanged code, re-exports, aliases, fixtures, instances, inheritance, properties, special methods, decorators, callbacks, JSX and code that runs at import.',
  why: 'Whatever the tests say, they say nothing about this function.',
  example: '+def refund_fee(amount):\n+    return 5 if amount > 100 else 2',
  quietWhen: [
    'A decorator may register the function, its class has an outside base, or a computed name may fit it.',
    'A runner executes its examples, a string names its module, or a test starts a process.',
    'The search reached its bound.',
  ],
  mitigations: {
    ...shared('incidental', 'seen-running'),
    stub: explains('Its body does nothing, or only says that it is not implemented.'),
    'no-test-suite': explains('The repository has no tests in its language.'),
    'program-start': lowers('It is a `main` function of which only a few statements change.'),
    ...shared('no-new-decision', 'refactoring', 'platform-code', 'never-tested'),
  },
  run(input): RuleOutcome {
    const { change, policy } = input;
    const hasSuite = memoize((path: string) =>
      change.graph.corpus.files(path, 'test').some((file) => change.head.collects(file)),
    );
    const reasonsOf = reasonsToGoUntested(change);
    const candidates = change.units.flatMap((unit): Candidate[] => {
      const { reach, related } = change.evidenceFor(unit);
      if (reach.state !== 'not-reached') return [];
      const explaining = applying({
        incidental: unit.incidental,
        'seen-running': wasSeenRunning(unit, input),
        stub: has(unit.definition, 'stub'),
        'no-test-suite': !hasSuite(unit.path),
      });
      const nearest = related
        .slice(0, Math.min(3, policy.config.related_tests.max_candidates))
        .map(({ test }) => testId(test));
      return [
        {
          file: unit.path,
          line: unit.definition.nameLine,
          message: `No test can reach \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}.`,
          help: 'Add a test that calls it, directly or through the code that uses it.',
          evidence: { symbol: unit.symbol, ...(nearest.length ? { related_tests: nearest.join(', ') } : {}) },
          key: unit.id,
          units: [unit.id],
          mitigations: explaining.length
            ? explaining
            : [...reasonsOf(unit), ...applying({ 'program-start': unit.symbol === 'main' && unit.size <= SHORT })],
        },
      ];
    });
    const unknown = change.units.filter((unit) => change.evidenceFor(unit).reach.state === 'unknown').length;
    const notes = unknown
      ? [`PTG007: reach is unknown for ${counted(unknown, 'changed function')}; the evidence table says why.`]
      : [];
    return { candidates, notes, ...unlessUnread(change, 'production', 'test') };
  },
};
