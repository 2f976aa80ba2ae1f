import type { Expr } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName } from '../../model/walk.js';
import { inSnakeCase } from '../../model/words.js';
import { isCondition, isOperation } from '../expressions.js';
import { localsOf, resultsOf } from '../symbols/locals.js';
import type { Target } from '../symbols/modules.js';
import { has } from '../symbols/outline.js';
import type { Resolver } from '../symbols/resolver.js';
import type { Trace, TracedCheck } from '../trace/types.js';
import { vocabularyOf } from '../vocabulary.js';

type ValueKind = 'boolean' | 'structured' | 'unknown';

const PREDICATE_NAME =
  /^_*(is|has|have|can|should|are|was|needs?|contains?|includes?|exists?|match(es)?|starts_?with|ends_?with|ok|valid(ate)?|check|verify|equals?|allow(s|ed)|supports?|success|called)(?![a-z])|^(is|has)[a-z]+$|(ed|ble|_ok|_valid|_equal|close)$/;

const QUESTION = /^_*(is|has|can|should)_/;

const snakeNameOf = (value: Expr): string => inSnakeCase(lastName(value));

/** Such as `assert cart.is_empty`, where that is a plain method of the cart's class. */
export function asksUncalledPredicate({ written, check }: TracedCheck, test: Definition, resolver: Resolver): boolean {
  const { kind, negated, subject } = written;
  if (kind !== 'truthy' || negated || subject?.kind !== 'member') return false;
  if (vocabularyOf(test).questionMethods.test(printExpr(check.subject))) return true;
  if (!QUESTION.test(snakeNameOf(subject))) return false;
  const isPlainMethod = (target: Target): boolean =>
    target.kind === 'definition' &&
    target.definition.kind === 'function' &&
    !has(target.definition, 'property') &&
    target.definition.detail().decorators.length === 0;
  return (
    resolver.values(subject.object, test).every((owner) => owner.kind === 'instance' && owner.exact) &&
    resolver.resolve(subject, test).every(isPlainMethod)
  );
}

/** Whether all that its result can say is that it succeeded. */
export function givesOneValue(callee: Definition): boolean {
  return callee.detail().types.some((type) => vocabularyOf(callee).unitTypes.test(lastName(type)));
}

/** Whether the truth of a value says all there is to say of it. */
export function kindOfValue(value: Expr, trace: Trace, resolver: Resolver): ValueKind {
  const name = snakeNameOf(value);
  if (isCondition(value) || PREDICATE_NAME.test(name) || vocabularyOf(trace.test).predicates.test(name))
    return 'boolean';
  if (value.kind === 'operation')
    return isOperation(value, 'and', 'or', 'comprehension') || /[<>=]/.test(value.operator) ? 'boolean' : 'unknown';
  const call = trace.callOf(value);
  return call ? kindOfResult(call.expr, call.scope, resolver, 0) : 'unknown';
}

function kindOfResult(value: Expr, scope: Definition, resolver: Resolver, depth: number): ValueKind {
  if (isCondition(value) || (value.kind === 'literal' && value.type === 'boolean')) return 'boolean';
  if (value.kind === 'list' || value.kind === 'map' || isOperation(value, 'template', 'comprehension'))
    return 'structured';
  if (value.kind === 'literal') return value.type === 'string' ? 'structured' : 'unknown';
  if (depth > 3) return 'unknown';
  const ofAll = (values: readonly (Expr | null)[], inner: Definition): ValueKind =>
    joinKinds(values.map((part) => (part ? kindOfResult(part, inner, resolver, depth + 1) : 'unknown')));
  if (value.kind === 'name') return ofAll(localsOf(scope).values.get(value.name) ?? [], scope);
  if (isOperation(value, 'conditional')) return ofAll(value.operands.slice(1), scope);
  if (value.kind !== 'call') return 'unknown';
  const { structuringCalls, truthMethods, booleanTypes, structuredTypes } = vocabularyOf(scope);
  if (structuringCalls.test(lastName(value))) return 'structured';
  return joinKinds(
    resolver.callees(value, scope).map((callee): ValueKind => {
      if (callee.kind === 'class')
        return resolver.hierarchy.declares([callee], truthMethods) ? 'boolean' : 'structured';
      const types = callee.detail().types.map((type) => lastName(type.kind === 'index' ? type.object : type));
      if (types.some((type) => booleanTypes.test(type))) return 'boolean';
      const known = ofAll(resultsOf(callee), callee);
      const declared = types.length > 0 && types.every((type) => structuredTypes.test(type));
      return known === 'unknown' && declared ? 'structured' : known;
    }),
  );
}

function joinKinds(kinds: readonly ValueKind[]): ValueKind {
  if (kinds.includes('boolean')) return 'boolean';
  return kinds.includes('structured') ? 'structured' : 'unknown';
}
