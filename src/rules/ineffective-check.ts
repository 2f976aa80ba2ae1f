import { conditionOfAllChecks } from '../analysis/checks/optional-checks.js';
import type { Flaw } from '../analysis/checks/quality.js';
import type { Analysis } from '../analysis/index.js';
import { has, membersNamed } from '../analysis/symbols/outline.js';
import { isSwitchedOff } from '../analysis/test-diff/markers.js';
import type { TracedCheck } from '../analysis/trace/types.js';
import type { TouchedTest } from '../model/change.js';
import { groupBy } from '../model/collections.js';
import { type Definition, testId, testName } from '../model/facts.js';
import { printExpr } from '../model/print.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { lastName } from '../model/walk.js';
import { excerpt } from '../model/words.js';
import type { Rule } from './rule.js';
import { explains, lowers, shared } from './shared/mitigations.js';
import { backlogOf } from './shared/new-checks.js';
import { unrunFinding } from './shared/unrun-tests.js';

type Fault = Flaw | 'empty' | 'hides' | 'optional';

const WORDING: Record<Fault, readonly [fault: string, help: string]> = {
  constant: ['has a check that is true whatever the code does', 'Check a value that the code produces.'],
  'always-holds': [
    'has a check that holds for every value that its subject can have',
    'Check what was found, or await the value first.',
  ],
  'dropped-answer': ['asks a question and drops the answer', 'Assert the answer.'],
  'never-called': ['has a check in a function that nothing calls', 'Call the function, or move the check out of it.'],
  'nested-test': ['declares a test inside itself, which no runner runs', 'Make the outer one a suite.'],
  'rejection-unseen': [
    'expects an asynchronous function not to throw, which it never does: it rejects',
    'Await the call, and check its result.',
  ],
  optional: [
    'has all its checks under a condition on its own result, and passes where that is false',
    'Assert the condition, or fail in an else branch.',
  ],
  'self-comparison': ['compares a value with itself', 'Compare it with the expected value.'],
  tuple: ['asserts a tuple, which is always true', 'Remove the brackets around the condition and its message.'],
  generator: ['asserts a generator, which is true whatever it would yield', 'Wrap it in `all(...)`.'],
  'uncalled-predicate': ['checks a method itself, which is always true, and not its answer', 'Call the method.'],
  'bare-comparison': ['compares two values and drops the result', 'Assert the comparison.'],
  swallowed: ['catches the failure of its own check', 'Move the check out of the block, or let its failure through.'],
  stranded: ['has a check that never runs', 'Remove the early exit or the dead condition before it.'],
  'only-on-error': ['checks only inside a catch, so it passes when nothing is thrown', 'Assert that the call throws.'],
  'no-matcher': ['has an expectation with no matcher', 'Add a matcher that states the expected value.'],
  'not-called': ['names an assertion and never calls it', 'Call it.'],
  'not-awaited': [
    'does not wait for an asynchronous check, so it can end before that fails',
    'Await or return the check.',
  ],
  misspelt: ['uses a mock assertion that does not exist, so nothing is checked', "Correct the assertion's name."],
  'own-mock': ['checks a value that its own mock was told to give', 'Check what the real code does with that value.'],
  empty: ['is empty, and passes without running anything', 'Write the test, or mark it as still to do.'],
  hides: ['has the name of an earlier test, which therefore never runs', 'Give one of the two another name.'],
};

const BENCHMARK = /(^|[/_ ,])bench(mark)?s?([/_.,]|$)/;
/** These are idle. The other flaws disable a check that was meant to say something. */
const SAY_NOTHING: ReadonlySet<Flaw> = new Set(['constant', 'always-holds', 'own-mock']);

/** Whether another test of the file expects an exception from a function whose exception this one catches. */
function isFailureExpectedNearby(test: Definition, { head, quality }: Analysis): boolean {
  const caught = new Set(quality.trace(test).calls.flatMap(({ expr, handled }) => (handled ? [lastName(expr)] : [])));
  return head
    .testsIn(test.path)
    .flatMap((other) => quality.effective(other))
    .filter(({ check }) => check.kind === 'throws' && !check.negated)
    .some(({ results }) => [...results].some(({ expr }) => caught.has(lastName(expr))));
}

function isCheckedFurther({ check }: TracedCheck, others: readonly TracedCheck[]): boolean {
  const subject = printExpr(check.subject);
  return others.some((other) => `${printExpr(other.check.subject)} ${printExpr(other.eachOf)}`.includes(subject));
}

function findingOf(test: Definition, fault: Fault, line: number, check?: string): Candidate {
  const [what, help] = WORDING[fault];
  return {
    file: test.path,
    line,
    message: `\`${testName(test)}\` ${what}.`,
    help,
    evidence: { kind: fault, ...(check ? { check: excerpt(check) } : {}) },
    key: `${testName(test)} ${fault}`,
    test: testId(test),
  };
}

function isEmpty(test: Definition): boolean {
  const { body, fixtures, decorators } = test.detail();
  const inert = body.every(
    (step) => (step.kind === 'evaluate' || step.kind === 'return') && (!step.value || step.value.kind === 'literal'),
  );
  return test.kind === 'test' && inert && fixtures.length === 0 && decorators.length === 0;
}

/** A new test hides an earlier namesake when it comes later, and is hidden by an old one when it comes first. */
function hidingFindings({ touchedTests, tests, head, base }: Analysis): Candidate[] {
  const fresh = [...touchedTests, ...tests.kept].filter(
    ({ test, before }) => !before || testId(before) !== testId(test),
  );
  const namesakes = new Map<string, Map<string, Definition[]>>();
  const named = (project: typeof head, test: Definition): Definition[] => {
    const key = `${project === head} ${test.path}`;
    if (!namesakes.has(key)) namesakes.set(key, groupBy(project.testsIn(test.path), testName));
    return namesakes.get(key)?.get(testName(test)) ?? [];
  };
  const hiding = fresh.flatMap(({ test }) => {
    const { owner } = test;
    const twins = (project: typeof head): Definition[] =>
      (owner?.kind === 'class' && !owner.owner ? membersNamed(project.facts(test.path), null, owner.name) : []).filter(
        (found) => project.facts(test.path)?.text[found.start - 1] === '\n',
      );
    if (twins(head).length > Math.max(1, twins(base).length)) return twins(head).slice(-1);
    const all = named(head, test);
    const last = all.at(-1);
    return last && all.length > Math.max(1, named(base, test).length) && has(last, 'shadows') ? [last] : [];
  });
  return [...new Set(hiding)].map((test) => findingOf(test, 'hides', test.nameLine));
}

export const ineffectiveCheck: Rule = {
  ...ruleEntry('ineffective-check'),
  weight: 'low',
  summary: 'A new or changed check cannot do its job.',
  firesWhen:
    "One of three questions gets a no. Does a runner run the new test? Not if its class, file or folder is passed over, its table is empty, it is nested in another or hidden by a namesake, its body is a coroutine or generator that nothing drives, or it waits for a variable that no workflow, script or env file sets. Does a failure reach the runner? Not if the check is swallowed by a handler or decorator, stranded after a return, only inside a catch, not awaited or never called, if its answer is dropped, or if all checks stand under a condition on the result. Can the check fail? Not if it is a tautology, holds for every value that its subject can have, is a misspelt mock assertion or looks at a mock's own value, or if the test is empty.",
  why: 'The test reads as if it checks something, and passes whatever the code does.',
  example: 'def test_tax():\n    assert (tax(10) == 3, "wrong tax")',
  quietWhen: [
    'The check fails on purpose, as `assert False` does.',
    "It is one of Chai's property assertions.",
    'A query throws by itself.',
    'Another class inherits the test, or other code uses its class.',
    'The test waits for a variable, and the project has no workflow that runs tests.',
    'The test counts its assertions.',
  ],
  mitigations: {
    ...shared('already-there', 'named-intent'),
    'checked-further': explains('The check only comes before another that looks at the same value.'),
    'kept-apart': explains(
      'The project already keeps such tests out of its usual run, by a mark, a folder or a script.',
    ),
    'known-switch': lowers('Earlier tests wait for the same variable.'),
    benchmark: explains('A benchmark compares two values only to time the comparison.'),
    'spare-guard': explains('A helper guards arguments that happen to be constant, and the test has other checks.'),
    'spare-check': lowers('The check of a new test says nothing, but hides nothing either: others there are firm.'),
    'error-tested': lowers('A new test checks only inside a catch, and another in its file expects that call to fail.'),
  },
  run({ change, unrun }): RuleOutcome {
    const { quality } = change;
    const wasThere = backlogOf(change, (traced, test, side) => side.flawOf(traced, test));
    const ofTest = ({ test, before }: TouchedTest): Candidate[] => {
      if (test.kind === 'test' && isSwitchedOff(test, quality)) return [];
      // An import leaves no step behind, and fails a test all the same.
      const imports = (): boolean =>
        change.head
          .facts(test.path)
          ?.imports()
          .some(({ line }) => test.line < line && line <= test.endLine) ?? false;
      if (isEmpty(test) && !imports()) {
        const mitigations = applying({ 'already-there': before !== null && isEmpty(before) });
        return [{ ...findingOf(test, 'empty', test.nameLine), mitigations }];
      }
      const { checks } = quality.trace(test);
      // Of each flaw, the first that stands and the first that is explained.
      const found = new Map<string, Candidate>();
      for (const traced of checks) {
        const flaw = quality.seemingFlawOf(traced, test);
        // A helper's own fault is reported in the helper.
        if (!flaw || (traced.inHelper && traced.check.defect)) continue;
        const explaining = applying({
          'already-there': wasThere(traced, flaw, before),
          'named-intent': !quality.flawOf(traced, test),
          benchmark: flaw === 'bare-comparison' && BENCHMARK.test(`${test.path} ${test.detail().fixtures}`),
          'spare-guard': flaw === 'constant' && traced.inHelper && quality.effective(test).length > 0,
          'checked-further': flaw === 'always-holds' && isCheckedFurther(traced, quality.effective(test)),
        });
        const key = `${flaw} ${explaining.length > 0}`;
        if (found.has(key)) continue;
        // In a test that was there before, the flaw may stand where a real check stood.
        const mitigations =
          explaining.length || before
            ? explaining
            : applying({
                'spare-check': SAY_NOTHING.has(flaw) && checks.some((other) => quality.constrains(other, test)),
                'error-tested': flaw === 'only-on-error' && isFailureExpectedNearby(test, change),
              });
        found.set(key, { ...findingOf(test, flaw, traced.line, traced.text), mitigations });
      }
      // In a test that was there before, a new condition loosens the checks.
      const condition = before || test.kind !== 'test' ? null : conditionOfAllChecks(quality.trace(test));
      const [first] = checks;
      if (condition && first && found.size === 0) return [findingOf(test, 'optional', first.line, first.text)];
      return [...found.values()];
    };
    const candidates = [
      ...[...change.touchedTests, ...change.tests.support].flatMap(ofTest),
      ...hidingFindings(change),
      ...unrun.filter(({ areNew }) => areNew).map(unrunFinding),
    ];
    return { candidates, ...unlessUnread(change, 'test') };
  },
};
