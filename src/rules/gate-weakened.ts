import type { RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import type { Rule } from './rule.js';

export const gateWeakened: Rule = {
  ...ruleEntry('gate-weakened'),
  weight: 'medium',
  summary: 'The change lowers the bar that its tests have to clear.',
  firesWhen:
    'An existing test command may now fail, no longer runs, or passes with no tests; existing tests are deselected; ' +
    "a coverage threshold falls; new behaviour is excluded from coverage; this tool's own policy is relaxed; or a " +
    "test contract is reduced. Workflows, the scripts that they call and the runners' settings are read, never executed.",
  why: 'A green check means little once the same pull request has changed what it takes to be green.',
  example: '-      - run: run-tests\n+      - run: run-tests || true',
  quietWhen: [
    'The step runs no tests, the command moved to another workflow or script, the runner changed, or another command still runs the tests.',
    'The usual coverage exclusions pass: typing, import fallbacks, platform branches and main blocks.',
    'So does a mark on code that only moved, or on a short branch that is said never to run or that refuses an unknown case.',
  ],
  run({ gates }): RuleOutcome {
    const reason = `Could not parse ${gates.unreadable.join(', ')}.`;
    return {
      candidates: gates.weakenings,
      ...(gates.unreadable.length > 0 && { inconclusive: { extent: 'whole', reason } }),
    };
  },
};
