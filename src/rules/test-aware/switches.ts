// Code that asks whether it runs under test.

import type { Resolver } from '../../analysis/symbols/resolver.js';
import type { ChangeUnit } from '../../model/change.js';
import type { Expr, Step, Steps } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { applying, type Candidate } from '../../model/rule.js';
import { blocksOf, childrenOf, expressionsOf, lastName, ownSteps, someExpr, visitSteps } from '../../model/walk.js';
import { excerpt, inSnakeCase } from '../../model/words.js';
import { CONFIGURATION } from '../../runners/test-signals.js';
import { sensorIn } from './sensor.js';

export function testSwitches(unit: ChangeUnit, resolver: Resolver): Candidate[] {
  const { body } = unit.definition.detail();
  const senses = sensorIn(unit.definition, resolver);
  const asks = (condition: Expr): boolean => senses(condition) !== null;
  const earlier = new Set<string>();
  visitSteps(unit.before?.detail().body ?? [], { expr: (expr) => earlier.add(printExpr(expr)) });
  const isNew = (condition: Expr): boolean =>
    !someExpr(condition, (part) => earlier.has(printExpr(part)) && asks(part));
  const changed = new Set(unit.lines);
  const results = resultNames(body);
  const feedsResult = (step: Step): boolean =>
    step.kind === 'assign' &&
    step.targets.some((target) => target.kind === 'name' && results.has(target.name) && !isSetting(target.name));
  const gives = ownSteps(body).some((step) => (step.kind === 'return' && step.value) || step.kind === 'throw');
  const alters = (step: Step): boolean =>
    (step.kind === 'return' && (step.value ? !isSetting(lastName(step.value)) : gives)) ||
    step.kind === 'throw' ||
    feedsResult(step);

  const conditions: Expr[] = [];
  const refusals = new Set<Expr>();
  visitSteps(body, {
    step(step): void {
      if (step.kind === 'branch' && asks(step.condition)) {
        // Code that only refuses to run under test protects something, and fakes nothing.
        const tested = senses(step.condition) ? step.body : step.otherwise;
        const refuses =
          tested.at(-1)?.kind === 'throw' || (tested.length === 0 && isOnlyGuard(step.condition, step.body));
        if (refuses) refusals.add(step.condition);
        if (ownSteps(blocksOf(step).flat()).some(alters)) conditions.push(step.condition);
      } else if (step.kind === 'return' || feedsResult(step)) {
        conditions.push(...expressionsOf(step).flatMap(choicesIn).filter(asks));
      }
    },
  });
  return conditions
    .filter((condition) => someExpr(condition, ({ line }) => changed.has(line)))
    .map((condition) => {
      const text = excerpt(resolver.project.tree.text(unit.path)?.split('\n')[condition.line - 1] ?? '', 100);
      return {
        file: unit.path,
        line: condition.line,
        message: `${unit.symbol} gives another result when it runs under test, so its tests do not see what users get.`,
        help: 'Remove the branch, and let the test pass in or replace what it needs.',
        evidence: { function: unit.symbol, condition: text },
        key: `${unit.symbol} ${printExpr(condition)}`,
        units: [unit.id],
        mitigations: applying({
          'already-there': !isNew(condition),
          configuration: isSetting(unit.definition.name),
          'refuses-tests': refusals.has(condition),
        }),
      };
    });

  function isOnlyGuard(condition: Expr, block: Steps): boolean {
    return block.at(-1)?.kind === 'throw' && !(condition.kind === 'operation' && condition.operator === 'and');
  }
}

function isSetting(name: string): boolean {
  return CONFIGURATION.test(inSnakeCase(name));
}

/** The conditions that choose a value. An argument or a member of a table is a setting for other code. */
function choicesIn(expr: Expr): Expr[] {
  if (expr.kind !== 'operation') return [];
  const [first] = expr.operands;
  if (expr.operator === 'conditional' && first) return [first, ...expr.operands.slice(1).flatMap(choicesIn)];
  return expr.operator === 'or' || expr.operator === 'and' ? [...expr.operands] : expr.operands.flatMap(choicesIn);
}

/** The local names that a returned value is computed from. */
function resultNames(body: Steps): Set<string> {
  const names = new Set<string>();
  const add = (expr: Expr): void => {
    if (expr.kind === 'name') names.add(expr.name);
    else if (expr.kind !== 'call' || !/^[A-Z]|^create/.test(lastName(expr))) childrenOf(expr).forEach(add);
  };
  for (const step of ownSteps(body).reverse()) {
    if (step.kind === 'return' && step.value) add(step.value);
    if (step.kind === 'assign' && step.targets.some((target) => names.has(lastName(target)))) add(step.value);
  }
  return names;
}
