import { allHoldForEmptyResult } from '../analysis/checks/empty-results.js';
import { isAboutNotRaising } from '../analysis/checks/named-intent.js';
import { isAnyException, type Quality, type Weakness } from '../analysis/checks/quality.js';
import type { Analysis } from '../analysis/index.js';
import { isSwitchedOff } from '../analysis/test-diff/markers.js';
import type { TracedCheck } from '../analysis/trace/types.js';
import type { ChangeUnit, ResultFlow } from '../model/change.js';
import { memoize, memoizeWeakly } from '../model/collections.js';
import { type Definition, testId, testName } from '../model/facts.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { excerpt, wordsOf } from '../model/words.js';
import type { Rule } from './rule.js';
import { explains, lowers, shared } from './shared/mitigations.js';
import { backlogOf } from './shared/new-checks.js';

const WORDING: Record<Weakness, { readonly fault: string; readonly help: string }> = {
  existence: {
    fault: 'checks only that a value exists or is not empty',
    help: 'Compare the value, or its parts, with what is expected.',
  },
  truthiness: {
    fault: 'checks only that a structured result is truthy',
    help: 'Compare the result, or its parts, with what is expected.',
  },
  'any-exception': {
    fault: 'passes for any exception, even one from a mistake in the test',
    help: "Name the exception's type or message.",
  },
  'empty-result': {
    fault: 'has only checks that an empty result passes',
    help: 'Compare the result with what is expected, or check first how many items it has.',
  },
  'short-text': {
    fault: 'checks a message only for one or two letters, which almost any message has',
    help: 'Check a word or phrase that tells this message from others.',
  },
  comma: {
    fault: 'has a comma where an equality seems meant, so the value after the comma is only a failure message',
    help: 'Replace the comma with a comparison.',
  },
};

/** As in "is defined" or "returns a non-empty list". */
const PROMISES_EXISTENCE = /\b((not|non) ?(null|none|empty)|exists?|defined|truthy|present|exported|renders?)\b/;
const TESTS_OF_A_CUSTOM = 5;

interface WeakCheck {
  readonly traced: TracedCheck;
  readonly weakness: Weakness;
  /** The test's other checks do not make up for it. */
  readonly isFault: boolean;
}

const weakChecksIn = memoizeWeakly((quality: Quality) =>
  memoize((test: Definition): WeakCheck[] => {
    const trace = quality.trace(test);
    const checks = trace.checks.filter((traced) => !onlyPrepares(traced) && !quality.flawOf(traced, test));
    const isAllWeak = checks.every((traced) => quality.weaknessOf(traced, test));
    const passesEmpty = !isAllWeak && allHoldForEmptyResult(checks, trace, quality.resolver);
    return checks.flatMap((traced) => {
      const weakness = passesEmpty ? 'empty-result' : quality.weaknessOf(traced, test);
      const isFault = isAllWeak || passesEmpty || weakness === 'comma' || weakness === 'short-text';
      return weakness ? [{ traced, weakness, isFault }] : [];
    });
  }),
);

/** The ids of those that a test calls or, failing that, reaches through other code. */
function changedFunctionsRunBy(test: Definition, change: Analysis): string[] {
  const called = change.units.filter((unit) => change.evidenceFor(unit).flows.some((flow) => flow.test === test));
  const isReached = (unit: ChangeUnit): boolean =>
    change.evidenceFor(unit).related.some((related) => related.test === test && related.path.length > 0);
  return (called.length ? called : change.units.filter(isReached)).map(({ id }) => id);
}

/** As of a function that describes a fault, or gives nothing where there is none. */
function answersByAbsence(unit: ChangeUnit, change: Analysis): boolean {
  const expectsNothing = ({ check: { kind, negated, expected } }: TracedCheck): boolean =>
    kind === 'exists'
      ? negated
      : kind === 'exact' && !negated && expected?.kind === 'literal' && expected.type === 'null';
  return change
    .evidenceFor(unit)
    .flows.some(
      ({ test }) => change.graph.touchedTests.has(test) && change.quality.trace(test).checks.some(expectsNothing),
    );
}

function hasFirmSibling(test: Definition, ids: readonly string[], change: Analysis): boolean {
  const isFirm = ({ test: other, constrained }: ResultFlow): boolean =>
    other !== test &&
    constrained === true &&
    change.graph.touchedTests.has(other) &&
    !weakChecksIn(change.quality)(other).some(({ isFault }) => isFault);
  const units = change.units.filter(({ id }) => ids.includes(id));
  return units.length > 0 && units.every((unit) => change.evidenceFor(unit).flows.some(isFirm));
}

/** Whether most of the file's earlier tests of exceptions accept any, so that its maintainers have settled for that. */
function expectsAnyExceptionAsARule(path: string, { base, baseQuality }: Analysis): boolean {
  const verdicts = base.testsIn(path).flatMap((test) => {
    const throwing = baseQuality.effective(test).filter(({ check }) => check.kind === 'throws' && !check.negated);
    return throwing.length ? [throwing.every(({ check }) => isAnyException(check))] : [];
  });
  const loose = verdicts.filter(Boolean).length;
  return loose >= TESTS_OF_A_CUSTOM && loose * 2 > verdicts.length;
}

/** It counts other checks, or makes sure that the result which they look at came without an error. */
function onlyPrepares({ check: { kind, findsForUse, returned } }: TracedCheck): boolean {
  return kind === 'count' || ((kind === 'throws' || returned === true) && findsForUse === true);
}

export const weakAssertion: Rule = {
  ...ruleEntry('weak-assertion'),
  weight: 'low',
  summary: 'A new or changed test has only checks that almost any result passes.',
  firesWhen:
    'All checks of a new or changed test are weak: existence, truthiness of a structured result, non-empty, or any exception; or they all hold for an empty result, as a loop over it or an upper bound on its length does. A message that is checked only for one or two letters counts too. There is one finding a test, at its first new weak check. It also fires for `assert value, "expected"`, where the value is no predicate and the string reads as a value.',
  why: 'Such a test passes for wrong results as readily as for right ones.',
  example: 'def test_empty_password():\n    response = create_user("")\n    assert response is not None',
  quietWhen: [
    'The check is for null, a predicate, a boolean attribute, a type, or that a time such as `closed_at` is set.',
    'What is not empty is the result of a filter or a search.',
    'A guard comes before an exact check.',
    'A helper cannot be followed.',
  ],
  mitigations: {
    ...shared('already-there', 'named-intent', 'mutants-killed'),
    'file-custom': explains(
      "It accepts any exception, as most of the file's earlier tests of exceptions do, and at least five.",
    ),
    ...shared('existing-test'),
    'subject-unchanged': lowers('The test is not seen to run a changed function.'),
    'firm-sibling': lowers(
      'Its checks hold for an empty result, and another changed test checks what the same functions give.',
    ),
    'absence-is-an-answer': lowers(
      'Another changed test expects the function to give nothing, so that giving something is a verdict.',
    ),
    'asks-no-more': lowers('Its title only promises that something exists, or what it checks is that the call fails.'),
  },
  run({ change }): RuleOutcome {
    const { quality, baseQuality } = change;
    const wasThere = backlogOf(
      change,
      (traced, test, side) => weakChecksIn(side)(test).find((weak) => weak.traced === traced)?.weakness ?? null,
    );
    const acceptsAnyException = memoize((path: string) => expectsAnyExceptionAsARule(path, change));
    const candidates = change.touchedTests.flatMap(({ test, before }): Candidate[] => {
      const weak = weakChecksIn(quality)(test);
      const faults = weak.filter(({ isFault }) => isFault);
      const fresh = faults.filter(({ traced, weakness }) => !wasThere(traced, weakness, before));
      const found = fresh.find(({ weakness }) => weakness === 'comma') ?? fresh[0] ?? faults[0];
      if (!found || isSwitchedOff(test, quality)) return [];
      // Checks that could not be read may have been just as weak.
      const earlier = before ? baseQuality.trace(before).checks : [];
      if (earlier.length > 0 && earlier.every(({ presumed }) => presumed)) return [];
      const acceptsAny = found.weakness === 'any-exception';
      const wasAsLoose =
        acceptsAny &&
        earlier.filter((traced) => before && baseQuality.weaknessOf(traced, before) === 'any-exception').length >=
          weak.length;
      // A comma is a slip, whatever the test is about.
      const isSlip = found.weakness === 'comma';
      const explaining = applying({
        'already-there': fresh.length === 0 || wasAsLoose,
        'named-intent': !isSlip && isAboutNotRaising(test),
        'file-custom': acceptsAny && acceptsAnyException(test.path),
      });
      const units = changedFunctionsRunBy(test, change);
      const lowering = applying({
        'existing-test': before !== null,
        'subject-unchanged': units.length === 0,
        'firm-sibling': found.weakness === 'empty-result' && hasFirmSibling(test, units, change),
        'absence-is-an-answer':
          found.weakness === 'existence' &&
          change.units.some((unit) => units.includes(unit.id) && answersByAbsence(unit, change)),
        'asks-no-more': acceptsAny || PROMISES_EXISTENCE.test(wordsOf(test.name)),
      });
      const { fault, help } = WORDING[found.weakness];
      return [
        {
          file: test.path,
          line: found.traced.line,
          message: `\`${testName(test)}\` ${fault}.`,
          help,
          evidence: { kind: found.weakness, check: excerpt(found.traced.text) },
          key: testName(test),
          test: testId(test),
          units: isSlip ? [] : units,
          mitigations: explaining.length || isSlip ? explaining : lowering,
        },
      ];
    });
    return { candidates, ...unlessUnread(change, 'test') };
  },
};
