import { has } from '../analysis/symbols/outline.js';
import { memoize } from '../model/collections.js';
import { testId } from '../model/facts.js';
import type { Candidate, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { counted } from '../model/words.js';
import type { Rule } from './rule.js';

export const unreachedChange: Rule = {
  ...ruleEntry('unreached-change'),
  weight: 'low',
  summary: 'No test can reach a changed function.',
  firesWhen:
    'No chain of references leads from any test to a changed function. Reach follows unchanged code, re-exports, aliases, fixtures, instances, inheritance, properties, special methods, decorators, callbacks, JSX and code that runs at import.',
  why: 'Whatever the tests say, they say nothing about this function.',
  example: '+def refund_fee(amount):\n+    return 5 if amount > 100 else 2',
  quietWhen: [
    'Reach is unknown: a decorator may register the function, its class has an outside base, a computed name may fit it, a runner executes its examples, a string names its module, a test starts a process, or the search reached its bound.',
    'Also when coverage shows that it ran, when the repository has no tests in its language, and for a stub or a change to logging alone.',
  ],
  run({ change, policy, coverage, contexts }): RuleOutcome {
    const hasTests = memoize((path: string) =>
      change.graph.corpus.files(path, 'test').some((file) => change.head.collects(file)),
    );
    const candidates = change.units.flatMap((unit): Candidate[] => {
      const { reach, related } = change.evidenceFor(unit);
      const ran = coverage?.ofUnit(unit.id)?.ran || contexts?.ofUnit(unit.id)?.length;
      if (
        reach.state !== 'not-reached' ||
        ran ||
        unit.incidental ||
        has(unit.definition, 'stub') ||
        !hasTests(unit.path)
      )
        return [];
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
