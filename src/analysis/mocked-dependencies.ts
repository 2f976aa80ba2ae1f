import type { ChangeUnit } from '../model/change.js';
import type { ExprOf } from '../model/code.js';
import type { Definition } from '../model/facts.js';
import { printExpr } from '../model/print.js';
import { lastName, ownSteps, rootOf, someExpr, visitSteps } from '../model/walk.js';
import type { Analysis } from './index.js';
import type { PlacedMock } from './reach/mocks.js';

/** A mock, in a changed test, of something that a changed line calls. */
export interface MockedDependency {
  readonly test: Definition;
  readonly placed: PlacedMock;
  readonly callLine: number;
  /** Null for code outside the repository. */
  readonly dependency: Definition | null;
  /** Whether the test checks the interaction, or the result or exception of the changed function. */
  readonly constrained: boolean;
  /** All that the changed lines call in the repository. */
  readonly candidates: readonly Definition[];
}

export function mockedDependencies(unit: ChangeUnit, change: Analysis): MockedDependency[] {
  const { graph, quality } = change;
  const flows = change
    .evidenceFor(unit)
    .flows.filter(({ test }) => graph.touchedTests.has(test) && graph.mocks.of(test).length > 0);
  const calls = flows.length ? changedCalls(unit) : [];
  const callees = (call: ExprOf<'call'>): Definition[] =>
    graph.resolver
      .callees(call, unit.definition)
      .filter((found) => found !== unit.definition && change.head.roleOf(found) === 'production');
  const candidates = [...new Set(calls.flatMap(callees))];
  return flows.flatMap(({ test, constrained }) =>
    graph.mocks.of(test).flatMap((placed): MockedDependency[] => {
      if (placed.mock.callsThrough) return [];
      const replaced = (call: ExprOf<'call'>): Definition | undefined =>
        callees(call).find((found) => graph.mocks.intercepts(placed, found, unit.definition));
      const call = calls.find(replaced) ?? calls.find((found) => !callees(found).length && namesCall(placed, found));
      if (!call) return [];
      const dependency = replaced(call) ?? null;
      const names = [
        placed.mock.handle && lastName(rootOf(placed.mock.handle)),
        placed.mock.handle && lastName(placed.mock.handle),
        lastName(call),
        placed.scope.name,
        ...mocksGivenBy(placed, test),
      ];
      const interaction = quality
        .trace(test)
        .checks.some(
          (traced) =>
            quality.constrains(traced, test) &&
            [traced.written.subject, traced.written.expected].some(
              (side) =>
                side &&
                someExpr(side, (part) => names.includes(part.kind === 'literal' ? printExpr(part) : lastName(part))),
            ),
        );
      const onlyOtherMocks =
        quality.trace(test).checks.every(({ check }) => check.kind === 'called') && placed.mock.handle !== null;
      // That any exception will do is a weak check, which has its own rule.
      const expectsError = quality.effective(test).some(({ check }) => check.kind === 'throws' && !check.negated);
      const byResult =
        expectsError ||
        constrained === true ||
        (constrained === null && (!onlyOtherMocks || quality.trace(test).checks.length === 0));
      return [{ test, placed, callLine: call.line, dependency, constrained: byResult || interaction, candidates }];
    }),
  );
}

/** The names and texts that a mock is set up to give. A check of one of them shows that the mock was called. */
function mocksGivenBy({ mock: { handle, replacement } }: PlacedMock, test: Definition): string[] {
  const stored = ownSteps(test.detail().body).flatMap((step) =>
    step.kind === 'assign' &&
    handle &&
    step.targets.some((target) => printExpr(target).startsWith(`${printExpr(handle)}.`))
      ? [step.value]
      : [],
  );
  return [...replacement, ...stored].flatMap((value) =>
    value.kind === 'name' || (value.kind === 'literal' && value.type === 'string' && value.value)
      ? [printExpr(value)]
      : [],
  );
}

function changedCalls({ definition, lines }: ChangeUnit): ExprOf<'call'>[] {
  const changed = new Set(lines);
  const calls: ExprOf<'call'>[] = [];
  visitSteps(definition.detail().body, {
    expr: (expr) => {
      if (expr.kind === 'call' && (changed.has(expr.line) || expr.args.some(({ value }) => changed.has(value.line))))
        calls.push(expr);
    },
  });
  return calls;
}

function namesCall({ mock: { target } }: PlacedMock, call: ExprOf<'call'>): boolean {
  const name =
    target.kind === 'member'
      ? target.name
      : target.kind === 'path'
        ? target.members.at(-1)
        : target.module.split('/').at(-1);
  return printExpr(call.callee)
    .split('.')
    .includes(name ?? '');
}
