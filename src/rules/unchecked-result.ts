import { flowOf, MEANT_NOT_TO_RAISE, returnsValue } from '../analysis/flow.js';
import { isSwitchedOff } from '../analysis/test-diff/markers.js';
import { testId, testName } from '../model/facts.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import type { Rule } from './rule.js';
import { shared } from './shared/mitigations.js';

export const uncheckedResult: Rule = {
  ...ruleEntry('unchecked-result'),
  weight: 'low',
  summary: 'A test calls a changed function and does not check what it returns.',
  firesWhen:
    'A new or changed test calls a changed function that returns a value, and no effective check that is not weak depends on that value. The value is followed through assignments, attributes, subscripts, unpacking, loops and helpers.',
  why: 'The call makes the changed lines count as covered, while any result passes.',
  example: 'def test_negative_amount():\n    result = tax(-10)\n    assert RATE == 0.2',
  quietWhen: [
    'Its effects are checked on a receiver, an argument, a mock or output.',
    'It is used as a decorator or context manager.',
    'The result is put to work before a check, as by `render`.',
    'What another test of the change does with the result cannot be told.',
  ],
  mitigations: shared(
    'already-there',
    'incidental',
    'named-intent',
    'checked-nearby',
    'mutants-killed',
    'existing-test',
  ),
  run({ change }): RuleOutcome {
    const touched = new Map(change.touchedTests.map(({ test, before }) => [test, before]));
    const candidates = change.units.flatMap((unit): Candidate[] => {
      const flows = change
        .evidenceFor(unit)
        .flows.filter(({ test }) => touched.has(test) && !isSwitchedOff(test, change.quality));
      if (!returnsValue(unit.definition)) return [];
      const isChecked = flows.some(({ constrained }) => constrained === true);
      const isOpen = flows.some(({ constrained }) => constrained === null);
      return flows
        .filter(
          ({ constrained, reason }) =>
            reason === MEANT_NOT_TO_RAISE || (constrained === false && (isChecked || !isOpen)),
        )
        .map(({ test, callLines, reason }) => {
          const before = touched.get(test);
          const earlier = before && unit.before && flowOf(unit.before, before, change.baseQuality);
          const explaining = applying({
            'already-there': earlier?.constrained === false,
            incidental: unit.incidental,
            'named-intent': reason === MEANT_NOT_TO_RAISE,
            'checked-nearby': isChecked,
          });
          return {
            file: test.path,
            line: callLines[0] ?? test.nameLine,
            message: `\`${testName(test)}\` calls \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}, and does not check its result.`,
            help: 'Compare the result with what is expected, or say in the name of the test that not raising is the point.',
            evidence: { symbol: unit.symbol, source: `${unit.path}:${unit.line}`, reason },
            key: `${testName(test)} ${unit.id}`,
            test: testId(test),
            units: [unit.id],
            // A test that used to check the result has been weakened.
            mitigations: explaining.length
              ? explaining
              : applying({ 'existing-test': !!before && !earlier?.constrained }),
          };
        });
    });
    return { candidates, ...unlessUnread(change, 'production', 'test') };
  },
};
