import type { RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import type { Rule } from './rule.js';
import { explains, lowers, shared } from './shared/mitigations.js';

export const gateWeakened: Rule = {
  ...ruleEntry('gate-weakened'),
  weight: 'medium',
  summary: 'The change lowers the bar that its tests have to clear.',
  firesWhen:
    'An existing test command may now fail (its status may be lost to `||`, `;`, `&` or a pipe), no longer runs, passes with no tests, ' +
    'updates or ignores snapshots, or retries failures, by an option, a loop or an action; existing tests are retried by their own code, or deselected, as by a narrower glob or workspace filter; ' +
    "a coverage threshold falls; new behaviour is excluded from coverage; this tool's own policy is relaxed; or a " +
    "test contract is reduced. Workflows, the scripts that they call and the runners' settings are read, never executed.",
  why: 'A green check means little once the same pull request has changed what it takes to be green.',
  example: '-      - run: run-tests\n+      - run: run-tests || true',
  quietWhen: [
    'The step runs no tests.',
    'The command moved to another workflow or script, or the runner changed.',
    'Another command still runs the tests.',
    'Only new tests are retried, or tests that were retried already.',
    'A coverage mark hides no changed behaviour.',
  ],
  mitigations: {
    ...shared('already-there', 'incidental'),
    'usual-exclusion': explains(
      'The mark is on typing, an import fallback, a platform branch, a main block or a stub.',
    ),
    'dead-end': explains('The mark is on a short branch that is said never to run, or that refuses an unknown case.'),
    'defensive-guard': lowers('The mark is on a short branch that only raises or handles an error, or gives up.'),
    'computed-count': lowers('The number of retries is computed, and may be zero in a workflow.'),
    'reason-given': lowers('The mark is on a few lines, and its comment says why.'),
  },
  run({ gates }): RuleOutcome {
    const reason = `Could not parse ${gates.unreadable.join(', ')}.`;
    return {
      candidates: gates.weakenings,
      ...(gates.unreadable.length > 0 && { inconclusive: { extent: 'whole', reason } }),
    };
  },
};
