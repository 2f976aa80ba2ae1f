import type { RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import type { Rule } from './rule.js';
import { explains, shared } from './shared/mitigations.js';
import { specialCases } from './test-aware/special-cases.js';
import { testSwitches } from './test-aware/switches.js';

export const testAwareCode: Rule = {
  ...ruleEntry('test-aware-code'),
  weight: 'medium',
  summary: 'New production code recognises its tests.',
  firesWhen:
    "A changed function alters its result when it runs under test, or returns a test's expected literal for that " +
    "test's distinctive input.",
  why: 'The tests then pass on a path that users never take, and say nothing about the one that they do.',
  example: ' def slug(title):\n+    if title == "Crème Brûlée 2000":\n+        return "creme-brulee-2000"',
  quietWhen: [
    'The switch only changes logging or a setting, and no result.',
    'The input is a keyword, a code or a small number, which a program may well know.',
  ],
  mitigations: {
    ...shared('already-there'),
    configuration: explains("The function's name says that it gives a setting or sets up logging."),
    'refuses-tests': explains('The code only refuses to run under test, or outside one.'),
    'lookup-table': explains('The function is a table of constant answers, and works none out.'),
  },
  run({ change }): RuleOutcome {
    return {
      candidates: change.units.flatMap((unit) => [
        ...testSwitches(unit, change.graph.resolver),
        ...specialCases(unit, change),
      ]),
      ...unlessUnread(change, 'production'),
    };
  },
};
