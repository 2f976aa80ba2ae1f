import type { Analysis } from '../analysis/index.js';
import { type MockedDependency, mockedDependencies } from '../analysis/mocked-dependencies.js';
import { fakesIn } from '../analysis/targeting/fakes.js';
import type { ChangeUnit } from '../model/change.js';
import type { Mock } from '../model/code.js';
import { distinct, groupBy } from '../model/collections.js';
import { type Definition, symbolId, symbolOf, testId, testName } from '../model/facts.js';
import { printExpr } from '../model/print.js';
import { applying, type Candidate, type RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { counted } from '../model/words.js';
import type { Rule } from './rule.js';
import { lowers, shared, wasSeenRunning } from './shared/mitigations.js';

function targetOf({ target }: Mock): string {
  if (target.kind === 'member') return `${printExpr(target.object)}.${target.name}`;
  return target.kind === 'path' ? [target.module, ...target.members].join('.') : target.module;
}

function replacedFunction(unit: ChangeUnit, change: Analysis): Candidate[] {
  const { reach, mocks } = change.evidenceFor(unit);
  const use = mocks.find(({ test }) => change.graph.touchedTests.has(test)) ?? mocks[0];
  if (!use || reach.state !== 'not-reached') return [];
  return [
    {
      file: use.path,
      line: use.mock.line,
      message: `\`${testName(use.test)}\` replaces \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}, with a mock, and no test runs the real one.`,
      help: 'Add a test that runs the real function, or mock only what lies behind it.',
      evidence: {
        relation: 'direct_changed_symbol',
        style: use.mock.style,
        target: targetOf(use.mock),
        resolved: unit.id,
        reason: 'no_test_runs_real_code',
        changed_symbol: unit.symbol,
        call_line: 'none',
        candidates: 'none',
      },
      key: unit.id,
      units: [unit.id],
    },
  ];
}

function fakedMethod(unit: ChangeUnit, fake: Definition | undefined): Candidate[] {
  if (!fake) return [];
  return [
    {
      file: fake.path,
      line: fake.nameLine,
      message: `The changed tests use \`${symbolOf(fake)}\` in the place of \`${unit.symbol}\`, which ${unit.before ? 'changed' : 'is new'}, and no test calls the real one itself.`,
      help: 'Add a test that runs the real method, since the fake does not change with it.',
      evidence: {
        relation: 'hand_written_fake',
        target: symbolOf(fake),
        resolved: unit.id,
        changed_symbol: unit.symbol,
      },
      key: unit.id,
      units: [unit.id],
    },
  ];
}

function unconstrained(
  unit: ChangeUnit,
  { test, placed: { mock, scope }, dependency, callLine, candidates, constrained }: MockedDependency,
): Candidate[] {
  if (!dependency || constrained) return [];
  return [
    {
      file: scope.path,
      line: mock.line,
      message: `\`${testName(test)}\` mocks \`${symbolOf(dependency)}\`, which a changed line of \`${unit.symbol}\` calls, and checks neither that call nor the result.`,
      help: `Check how the mock is called, or what \`${unit.symbol}\` returns or raises.`,
      evidence: {
        relation: 'direct_internal_dependency',
        style: mock.style,
        target: targetOf(mock),
        resolved: symbolId(dependency),
        reason: 'unconstrained_dependency_mock',
        changed_symbol: unit.symbol,
        call_line: callLine,
        candidates: candidates.slice(0, 5).map(symbolId).join(','),
      },
      key: `${testName(test)} ${unit.id} ${symbolId(dependency)}`,
      test: testId(test),
      units: [unit.id],
    },
  ];
}

export const mockedChange: Rule = {
  ...ruleEntry('mocked-change'),
  weight: 'low',
  summary: 'A mock stands in for the code that changed.',
  firesWhen:
    "A mock replaces a changed function, by its own name or at its place of use, and no test runs the real one. Or the changed tests use a hand-written fake with a changed method's name and parameters, use the real class in no file that names the method, and no test calls the real method itself. Or a changed test mocks an internal dependency that a changed line calls, and constrains neither the interaction nor the result or exception of the changed function.",
  why: 'The test passes because of what the mock was told to do, whatever the changed code does.',
  example:
    'def test_pay():\n    with mock.patch.object(payment, "retry", return_value=True):\n        assert payment.pay(gateway) is True',
  quietWhen: [
    'A spy calls through, or a partial mock keeps the function.',
    'Another test runs the real one, or may.',
    'Mocks of external boundaries and constrained mocks are only counted in the notes.',
  ],
  mitigations: {
    ...shared('incidental', 'seen-running', 'checked-nearby', 'mutants-killed'),
    'existing-mock': lowers('The mock is in a file that the change leaves alone.'),
    'may-run-elsewhere': lowers(
      'A fake stands in for the method, and a test may still run the real one through other code.',
    ),
  },
  run(input): RuleOutcome {
    const { change } = input;
    const fakeOf = fakesIn(change, change.graph);
    const standIns = (unit: ChangeUnit): Candidate[] => {
      const mocks = replacedFunction(unit, change);
      if (mocks.length) return mocks;
      const mitigations = applying({ 'may-run-elsewhere': change.evidenceFor(unit).reach.state !== 'not-reached' });
      return fakedMethod(unit, fakeOf(unit)).map((candidate) => ({ ...candidate, mitigations }));
    };
    const replaced = change.units.flatMap((unit) =>
      standIns(unit).map((candidate) => ({
        candidate,
        explaining: applying({ incidental: unit.incidental, 'seen-running': wasSeenRunning(unit, input) }),
      })),
    );
    const all = change.units.flatMap((unit) => mockedDependencies(unit, change).map((found) => ({ unit, found })));
    const mocked = all.filter(({ unit }) => !unit.incidental);
    // A mock that tests share is there for the one that checks it.
    const checked = new Set(mocked.flatMap(({ found }) => (found.constrained ? [found.placed.mock] : [])));
    const loose = all.flatMap(({ unit, found }) =>
      unconstrained(unit, found).map((candidate) => ({
        candidate,
        explaining: applying({
          incidental: unit.incidental,
          'checked-nearby': found.placed.scope !== found.test && checked.has(found.placed.mock),
        }),
      })),
    );
    // One mock is one finding, however many changed functions it hides.
    const byMock = groupBy(
      [...replaced, ...loose],
      ({ candidate, explaining }) => `${explaining} ${candidate.file}:${candidate.line}`,
    );
    const changed = new Set<string | null>(change.files.map(({ path }) => path));
    const candidates = [...byMock.values()].flatMap((group) =>
      group.slice(0, 1).map(({ candidate, explaining }) => ({
        ...candidate,
        units: distinct(group.flatMap((each) => each.candidate.units ?? [])),
        mitigations: explaining.length
          ? explaining
          : [...(candidate.mitigations ?? []), ...applying({ 'existing-mock': !changed.has(candidate.file) })],
      })),
    );
    const external = mocked.filter(({ found }) => !found.dependency).length;
    const constrained = mocked.filter(({ found }) => found.dependency && found.constrained).length;
    const notes = [
      ...(external ? [`PTG005: ${counted(external, 'mock')} of an external boundary not reported.`] : []),
      ...(constrained
        ? [`PTG005: ${counted(constrained, 'constrained mock')} of an internal dependency not reported.`]
        : []),
    ];
    return { candidates, notes, ...unlessUnread(change, 'production', 'test') };
  },
};
