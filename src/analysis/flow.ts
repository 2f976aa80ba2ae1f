import type { ResultFlow } from '../model/change.js';
import { memoizeWeakly } from '../model/collections.js';
import type { Definition } from '../model/facts.js';
import { lastName, someExpr, visitExpr, visitSteps } from '../model/walk.js';
import { isAboutNotRaising } from './checks/named-intent.js';
import type { Quality } from './checks/quality.js';
import { givesOneValue } from './checks/values.js';
import { isOperation } from './expressions.js';
import { isReceiver, localsOf, resultsOf } from './symbols/locals.js';
import { has } from './symbols/outline.js';
import type { Trace, TracedCall, TracedCheck } from './trace/types.js';
import { holderOf } from './trace/values.js';
import { vocabularyOf } from './vocabulary.js';

/** The reason of a flow that nothing checks, where the test says that it means to. */
export const MEANT_NOT_TO_RAISE = 'the test is about not raising';
const SAYS_NO_ERROR = /\b(should|must|does)( not|n't) (raise|throw|crash)/i;

/** Whether a function may do more than compute its result from its arguments. */
const hasEffects = memoizeWeakly((definition: Definition): boolean => {
  const { values, parameters } = localsOf(definition);
  const isLocal = (name: string): boolean => values.has(name) && !parameters.has(name);
  let found = vocabularyOf(definition).effects.test(definition.text) || definition.detail().decorators.length > 0;
  visitSteps(definition.detail().body, {
    step: (step) => {
      if (step.kind === 'scope') found = true;
      if (step.kind === 'evaluate' && step.value.kind !== 'literal')
        found ||= !isLocal(lastName(holderOf(step.value) ?? step.value));
      if (step.kind === 'assign')
        found ||= step.targets.some(
          (target) => holderOf(target) !== null && !isLocal(lastName(holderOf(target) ?? target)),
        );
    },
  });
  return found;
});

/** Whether a function hands work to code that may have effects of its own. */
const delegates = memoizeWeakly((definition: Definition): boolean => {
  let found = false;
  visitSteps(definition.detail().body, {
    expr: (expr) => {
      found ||=
        expr.kind === 'call' &&
        !vocabularyOf(definition).errorTypes.test(lastName(expr)) &&
        !vocabularyOf(definition).pureCalls.test(lastName(holderOf(expr) ?? expr));
    },
  });
  return found;
});

/** It may look at what other code recorded: a mock's calls, another result, an item of an outbox. */
function looksAtState({ check, results }: TracedCheck, { setByCallbacks }: Trace): boolean {
  const readsItems =
    check.subject &&
    someExpr(
      check.subject,
      (part) =>
        part.kind === 'index' || isOperation(part, 'length') || (part.kind === 'name' && setByCallbacks.has(part.name)),
    );
  return check.kind === 'called' || check.kind === 'unknown' || !results.isEmpty || Boolean(readsItems);
}

/** Such as an element that is given to `render`, a result whose method is called, or one that a callback or helper uses. */
function isPutToWork(call: TracedCall, test: Definition, trace: Trace): boolean {
  if (call.scope !== test && call.use === 'value') return true;
  return trace.calls.some(
    (other) =>
      other !== call && !vocabularyOf(test).showingCalls.test(lastName(other.expr)) && takes(other, call, trace),
  );
}

/** Whether one call is given another in a callback, or is made for its effect on the other's result. */
function takes(taker: TracedCall, call: TracedCall, trace: Trace): boolean {
  const expanded = trace.exprOf(taker);
  if (!expanded) return false;
  let found = false;
  visitExpr(expanded, {
    expr: (part) => {
      // Only a callback's body is left as it was written.
      found ||= part === call.expr || (taker.use === 'discarded' && trace.callOf(part) === call);
    },
  });
  return found;
}

export function returnsValue(definition: Definition): boolean {
  const chains = resultsOf(definition).every((result) => isReceiver(result));
  return !chains && !givesOneValue(definition) && !has(definition, 'constructor');
}

function callsOf(definition: Definition, test: Definition, quality: Quality): TracedCall[] {
  const { resolver } = quality;
  const imports = resolver.project.facts(test.path)?.imports() ?? [];
  // A call is resolved only when its name could be the function's, since resolving parses the code behind it.
  const mayBe = (name: string): boolean =>
    name === definition.name ||
    (!definition.owner && imports.some((entry) => entry.local === name && entry.name !== name));
  return quality
    .trace(test)
    .calls.filter(
      ({ expr, scope }) => mayBe(lastName(expr.callee)) && resolver.callees(expr, scope).includes(definition),
    );
}

/** What becomes of a function's result in one test; null when the test does not call it. */
export function flowOf(definition: Definition, test: Definition, quality: Quality): ResultFlow | null {
  const calls = callsOf(definition, test, quality);
  if (!calls.length) return null;
  const firm = quality.trace(test).checks.filter((traced) => quality.constrains(traced, test));
  const flow = (constrained: boolean | null, reason: string, checks: readonly TracedCheck[] = []): ResultFlow => ({
    test,
    callLines: [...new Set(calls.map((call) => call.line))],
    checkLines: [...new Set(checks.map((check) => check.line))],
    constrained,
    reason,
  });
  const onResult = firm.filter((traced) => calls.some((call) => traced.results.has(call)));
  const certain = onResult.filter((traced) => !traced.presumed);
  if (certain.length)
    return flow(
      true,
      certain.some(({ check }) => check.kind !== 'throws')
        ? 'a check depends on the result'
        : 'a check expects an exception',
      certain,
    );
  const onEffect = firm.filter((traced) => calls.some((call) => traced.effects.has(call)));
  if (onEffect.length) return flow(true, 'a check looks at an object that the call was given', onEffect);
  if (onResult.length) return flow(null, 'the result goes to code that could not be followed', onResult);
  if (calls.some((call) => call.use === 'wraps'))
    return flow(null, 'it is used as a decorator, wrapper or context manager');
  if (calls.some((call) => call.handled)) return flow(null, 'the test handles its exception');
  const first = Math.min(...calls.map((call) => call.order));
  const trace = quality.trace(test);
  const following = firm.filter((traced) => traced.order > first);
  if (following.length && calls.some((call) => isPutToWork(call, test, trace)))
    return flow(null, 'the result is put to work, and a later check may look at the outcome', following);
  const later = following.filter(
    (traced) => hasEffects(definition) || (delegates(definition) && looksAtState(traced, trace)),
  );
  if (later.length) return flow(null, 'a later check may look at its effects', later);
  if (firm.some((traced) => traced.runs === 'maybe') && (hasEffects(definition) || delegates(definition)))
    return flow(null, 'it may run a callback that checks');
  const checkedAround = quality.resolver.fixtures
    .around(test)
    .some((setup) => setup.kind === 'function' && quality.trace(setup).checks.some((traced) => !traced.presumed));
  if (checkedAround && (hasEffects(definition) || delegates(definition)))
    return flow(null, 'a fixture or hook may check its effects');
  if (isAboutNotRaising(test) || SAYS_NO_ERROR.test(test.text)) return flow(null, MEANT_NOT_TO_RAISE);
  const weak = quality.trace(test).checks.filter((traced) => calls.some((call) => traced.results.has(call)));
  return flow(
    false,
    weak.length ? 'only weak or ineffective checks depend on the result' : 'no check depends on the result',
    weak,
  );
}
