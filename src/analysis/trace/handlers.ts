// Handlers and decorators in which the failure of a check ends.
import type { Check, Expr, Handler, Step } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName, ownSteps, visitSteps } from '../../model/walk.js';
import { definitionsIn } from '../symbols/modules.js';
import type { Resolver } from '../symbols/resolver.js';
import { vocabularyOf } from '../vocabulary.js';
import { refine } from './refine.js';

/** Whether a failure that lands in the handler leaves no trace. */
export function swallows(handler: Handler, scope: Definition): boolean {
  const { loggers } = vocabularyOf(scope);
  return (
    handler.catchesFailures &&
    ownSteps(handler.body).every(
      (step) =>
        step.kind === 'jump' ||
        (step.kind === 'return' && (!step.value || step.value.kind === 'literal')) ||
        (step.kind === 'mark' && step.marker.kind === 'skip') ||
        (step.kind === 'check' && passesForAnyError(step.check, handler, scope)) ||
        (step.kind === 'evaluate' && (step.value.kind !== 'call' || loggers.test(printExpr(step.value.callee)))),
    )
  );
}

/** The error of a failed check is there, has a message and is an error, like any other. */
function passesForAnyError(written: Check, { targets }: Handler, scope: Definition): boolean {
  const error = printExpr(targets[0]);
  const isCounted = ownSteps(scope.detail().body).some((step) => step.kind === 'check' && step.check.kind === 'count');
  const passes = ({ kind, negated, subject, expected }: Check): boolean => {
    if (negated || ![error, `${error}.message`].includes(printExpr(subject))) return false;
    if (kind === 'type') return vocabularyOf(scope).anyException.test(printExpr(expected));
    return kind === 'exists' || kind === 'truthy';
  };
  return error !== '' && !isCounted && refine(written).every(passes);
}

export function isSwallowedByDecorator(test: Definition, resolver: Resolver): boolean {
  return test
    .detail()
    .decorators.flatMap((decorator) =>
      definitionsIn(resolver.resolve(decorator.kind === 'call' ? decorator.callee : decorator, test)),
    )
    .some((found) => found.kind === 'function' && resolver.project.roleOf(found) === 'test' && swallowsWrapped(found));
}

/** It calls what it is given once, under a handler that swallows, and has no way of its own to fail. */
function swallowsWrapped(decorator: Definition): boolean {
  const { parameters, body } = decorator.detail();
  const given = new Set(parameters.map(({ name }) => name));
  const [steps, calls]: [Step[], Expr[]] = [[], []];
  visitSteps(body, {
    step: (step) => steps.push(step),
    expr: (expr) => {
      if (expr.kind === 'function') for (const { name } of expr.parameters) given.add(name);
      if (expr.kind === 'call' && expr.callee.kind === 'name' && given.has(lastName(expr))) calls.push(expr);
    },
  });
  const [call, another] = calls;
  if (!call || another || steps.some(({ kind }) => kind === 'throw' || kind === 'check')) return false;
  return steps.some(
    (step) =>
      step.kind === 'try' &&
      step.otherwise.length === 0 &&
      step.body.some((inner) => 'value' in inner && inner.value === call) &&
      step.handlers.some((handler) => swallows(handler, decorator)),
  );
}
