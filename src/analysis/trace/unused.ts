// Values that a test makes and then leaves: a promise, a function, a lazy sequence, the answer to a question.
import type { Check, Expr, ExprOf, Step, StepOf } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName, ownSteps, visitExpr, visitSteps } from '../../model/walk.js';
import { wordsIn } from '../../model/words.js';
import { isOperation } from '../expressions.js';
import { has } from '../symbols/outline.js';
import { vocabularyOf } from '../vocabulary.js';
import { readValue } from './expressions.js';
import { type Place, within } from './place.js';
import type { Runs } from './types.js';
import type { Value } from './values.js';

/** Reads the value of a statement, or what a function returns. No runner looks at what a test returns. */
export function readLeftValue(value: Expr, use: 'discarded' | 'returned', place: Place): Value {
  const { scope, record } = place;
  if (scope.kind !== 'test' || place.site || place.repeats || place.guarded) return readValue(value, place, use);
  if (use === 'returned' && scope.detail().decorators.length > 0) return readValue(value, place, use);
  if (value.kind === 'function') return readValue(value, within(place, 'uncalled'));
  const { lazyCalls, questions } = vocabularyOf(scope);
  const isLibraryCall = (names: RegExp): boolean =>
    value.kind === 'call' &&
    (names.test(lastName(value)) || names.test(printExpr(value.callee))) &&
    record.resolver.callees(value, scope).length === 0;
  const [mapped, ...items] = value.kind === 'call' && value.callee.kind === 'name' ? value.args : [];
  if (mapped && isLibraryCall(lazyCalls)) {
    const call: Expr = { kind: 'call', callee: mapped.value, args: items, line: value.line };
    return readValue(call, within(place, 'uncalled'), use);
  }
  const read = readValue(value, place, use);
  const compares = use === 'returned' && isOperation(value, '==', '!=');
  if (compares || isOperation(value, 'instanceof', 'about') || isLibraryCall(questions)) {
    const { line } = value;
    const defect = compares ? 'bare-comparison' : 'dropped-answer';
    const source = compares ? undefined : record.resolver.project.facts(scope.path)?.text.split('\n')[line - 1];
    const text = source?.trim() ?? printExpr(value);
    const check: Check = {
      line,
      endLine: line,
      kind: 'truthy',
      subject: value,
      expected: null,
      negated: false,
      text,
      defect,
    };
    record.addCheck(check, check, read, place);
  }
  return read;
}

/** How the body of a function runs that a step gives a name. */
export function runsOfLocalFunction({ targets, value }: StepOf<'assign'>, { scope, repeats }: Place): Runs {
  const [target, another] = targets;
  if (value.kind !== 'function' || repeats || target?.kind !== 'name' || another) return 'always';
  // By text, since an annotation or a string can hand a name to a framework.
  const uses = wordsIn(scope.text).filter((word) => word === target.name).length - 1;
  if (uses === 0) return 'never';
  const dropped = ownSteps(scope.detail().body).filter(
    (step) =>
      step.kind === 'evaluate' &&
      step.value.kind === 'call' &&
      !step.value.awaited &&
      printExpr(step.value.callee) === target.name,
  );
  return value.async && dropped.length === uses && !waitsByCallback(scope) ? 'floating' : 'always';
}

/** Whether a statement starts an asynchronous helper and does not wait for it. */
export function leavesFloating(call: Expr, helper: Definition, { scope, runs }: Place): boolean {
  const isPlain = has(helper, 'async') && helper.detail().decorators.length === 0;
  return isPlain && !call.awaited && runs === 'always' && !waitsByCallback(scope);
}

function waitsByCallback(test: Definition): boolean {
  return test.detail().parameters.some(({ name }) => vocabularyOf(test).endsTest.test(name));
}

/** Whether the callback's failure is that of the call. One that ends the test would be missed, and so is not lost. */
export function failsWithItsCall(call: Expr, callback: ExprOf<'function'>, { scope }: Place): boolean {
  const { promptCalls, endsTest } = vocabularyOf(scope);
  const ends = (step: Step): boolean => step.kind === 'evaluate' && endsTest.test(lastName(step.value));
  return promptCalls.test(lastName(call)) && !waitsByCallback(scope) && !ownSteps(callback.body).some(ends);
}

/** The test ends with this call, which runs its callback only later:  later(4, (price) => check(price)) */
export function endsBeforeCallback(call: ExprOf<'call'>, position: number, { scope, site, record }: Place): boolean {
  const { body, parameters } = scope.detail();
  const last = body.at(-1);
  if (scope.kind !== 'test' || site || parameters.length > 0 || call.awaited) return false;
  if (last?.kind !== 'evaluate' || last.value !== call) return false;
  const callees = record.resolver.callees(call, scope);
  if (callees.length > 0) return callees.every((callee) => defers(callee, position));
  const isOutside = record.resolver.values(call.callee, scope).every(({ kind }) => kind === 'external');
  return isOutside && vocabularyOf(scope).deferringCalls.test(lastName(call));
}

/** Each use of the parameter stands in what a deferring call is given. */
function defers(callee: Definition, position: number): boolean {
  const { parameters, body } = callee.detail();
  const name = parameters.find((each) => each.position === position && !each.key && !each.rest)?.name;
  const [all, deferred] = [new Set<Expr>(), new Set<Expr>()];
  const noteIn = (uses: Set<Expr>, expr: Expr): unknown => expr.kind === 'name' && expr.name === name && uses.add(expr);
  visitSteps(body, {
    expr: (expr) => {
      noteIn(all, expr);
      if (expr.kind !== 'call' || !vocabularyOf(callee).deferringCalls.test(lastName(expr))) return;
      for (const { value } of expr.args) visitExpr(value, { expr: (inner) => noteIn(deferred, inner) });
    },
  });
  return all.size > 0 && all.size === deferred.size;
}
