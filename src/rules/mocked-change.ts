import type { Analysis } from '../analysis/index.js';
import { type MockedDependency, mockedDependencies } from '../analysis/mocked-dependencies.js';
import type { ChangeUnit } from '../model/change.js';
import type { Mock } from '../model/code.js';
import { groupBy } from '../model/collections.js';
import { type Definition, symbolOf, testId, testName } from '../model/facts.js';
import { printExpr } from '../model/print.js';
import type { Candidate, RuleOutcome } from '../model/rule.js';
import { ruleEntry } from '../model/rule-table.js';
import { unlessUnread } from '../model/unread.js';
import { counted } from '../model/words.js';
import type { Rule } from './rule.js';

const idOf = (definition: Definition): string => `${definition.path}::${symbolOf(definition)}`;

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

function unconstrained(
  unit: ChangeUnit,
  { test, placed: { mock, scope }, dependency, callLine, candidates }: MockedDependency,
): Candidate[] {
  if (!dependency) return [];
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
        resolved: idOf(dependency),
        reason: 'unconstrained_dependency_mock',
        changed_symbol: unit.symbol,
        call_line: callLine,
        candidates: candidates.slice(0, 5).map(idOf).join(','),
      },
      key: `${testName(test)} ${unit.id} ${idOf(dependency)}`,
      test: testId(test),
    },
  ];
}

export const mockedChange: Rule = {
  ...ruleEntry('mocked-change'),
  weight: 'low',
  summary: 'A mock stands in for the code that changed.',
  firesWhen:
    'A mock replaces a changed function, by its own name or at its place of use, and no test runs the real one. Or a changed test mocks an internal dependency that a changed line calls, and constrains neither the interaction nor the result or exception of the changed function.',
  why: 'The test passes because of what the mock was told to do, whatever the changed code does.',
  example:
    'def test_pay():\n    with mock.patch.object(payment, "retry", return_value=True):\n        assert payment.pay(gateway) is True',
  quietWhen: [
    'A spy calls through.',
    'A partial mock keeps the function.',
    'Another test runs the real one, or may.',
    'Tests share the mock, and one of them checks it.',
    'Mocks of external boundaries and constrained mocks are counted in the notes.',
  ],
  run({ change, coverage, contexts }): RuleOutcome {
    const units = change.units.filter((unit) => !unit.incidental);
    const neverRan = units.filter((unit) => !coverage?.ofUnit(unit.id)?.ran && !contexts?.ofUnit(unit.id)?.length);
    const replaced = neverRan.flatMap((unit) => replacedFunction(unit, change));
    const mocked = units.flatMap((unit) => mockedDependencies(unit, change).map((found) => ({ unit, found })));
    // A mock that tests share is there for the one that checks it.
    const checked = new Set(mocked.flatMap(({ found }) => (found.constrained ? [found.placed.mock] : [])));
    const loose = mocked
      .filter(
        ({ found }) => !found.constrained && (found.placed.scope === found.test || !checked.has(found.placed.mock)),
      )
      .flatMap(({ unit, found }) => unconstrained(unit, found));
    // One mock is one finding, however many changed functions it hides.
    const candidates = [...groupBy([...replaced, ...loose], ({ file, line }) => `${file}:${line}`).values()].flatMap(
      (group) => (group[0] ? [{ ...group[0], units: group.flatMap((finding) => finding.units ?? []) }] : []),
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
