// The values that the subject of a check can have, set against its predicate.
import type { Expr, ExprOf } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { lastName } from '../../model/walk.js';
import { isCondition, isConstant, isOperation, truthOf } from '../expressions.js';
import { has } from '../symbols/outline.js';
import type { Resolver } from '../symbols/resolver.js';
import type { Trace, TracedCheck } from '../trace/types.js';
import { vocabularyOf } from '../vocabulary.js';

/** Values that no check of existence or truth tells apart. `present` may be false, like 0; the last two never are. */
type ValueClass = 'undefined' | 'null' | 'present' | 'object' | 'promise';

const LIBRARY_RESULTS = [
  ['givesPromise', ['promise']],
  ['givesObject', ['object']],
  ['givesValue', ['present']],
  ['givesValueOrNull', ['present', 'null']],
  ['givesValueOrUndefined', ['present', 'undefined']],
  ['givesNothing', ['null']],
] as const;

/** Such as a check that a search is defined, where a search that finds nothing gives null. */
export function holdsForEveryValue(traced: TracedCheck, trace: Trace, resolver: Resolver): boolean {
  const { kind, subject, expected, negated, state, tolerates } = traced.check;
  if (!subject || state) return false;
  const every = (value: Expr, ...passing: (string | undefined)[]): boolean =>
    possibleValues(value, trace, resolver)?.every((each) => passing.includes(each)) ?? false;
  // No promise equals a value that is written out.
  if (negated) return kind === 'exact' && isConstant(expected) && every(subject, 'promise');
  if (tolerates) return every(subject, 'present', 'object', 'promise', tolerates);
  if (kind === 'exact' && expected) {
    // Sorting in place gives nothing, on either side:  result.sort() == [1, 2].sort()
    if (expected.kind === 'call') return lastName(subject) === lastName(expected) && every(expected, 'null');
    return expected.kind === 'literal' && expected.type === 'null' && every(subject, expected.value);
  }
  // Existence may stand for "is not empty", which only a promise always is.
  if (kind === 'exists') return every(subject, 'promise', ...(onlyForbidsNull(traced) ? ['present', 'object'] : []));
  const asksTruth = kind === 'truthy' || (kind === 'partial' && !expected);
  return asksTruth && (every(subject, 'object', 'promise') || hidesCondition(subject, trace));
}

/** As opposed to a check that a value is not empty, which has the same refined form. */
export function onlyForbidsNull({ written }: TracedCheck): boolean {
  return written.kind === 'exists' || printExpr(written.subject).endsWith('!= null)');
}

/** The condition inside is worked out, and the truth of something else is checked. */
function hidesCondition(value: Expr, { test }: Trace): boolean {
  if (value.kind === 'call' && vocabularyOf(test).forAll.test(lastName(value))) {
    // all([a == b] for ...)
    const items = value.args[0]?.value;
    const item = isOperation(items, 'comprehension') ? items.operands[0] : undefined;
    return item?.kind === 'list' && item.items.some(isCondition);
  }
  if (value.kind !== 'operation') return false;
  const [first = null, ...rest] = value.operands;
  // [a == b for ...]
  if (value.operator === 'comprehension') return isCondition(first) && rest.length === 1;
  // a == 20 if heavy else 8
  const isStrayValue = (arm: Expr): boolean => arm.kind === 'literal' && arm.type !== 'boolean' && !!truthOf(arm);
  return value.operator === 'conditional' && rest.some(isCondition) && rest.some(isStrayValue);
}

/** Null where they are not known. */
function possibleValues(value: Expr, trace: Trace, resolver: Resolver): readonly ValueClass[] | null {
  if (value.kind === 'call') return resultsOfCall(value, trace, resolver);
  if (value.kind === 'function') return ['object'];
  if (isCondition(value) || isOperation(value, 'template', 'comprehension')) return ['present'];
  if (value.kind !== 'member' || !vocabularyOf(trace.test).absentFromPromises.test(value.name)) return null;
  return possibleValues(value.object, trace, resolver)?.[0] === 'promise' ? ['undefined'] : null;
}

function resultsOfCall(value: ExprOf<'call'>, trace: Trace, resolver: Resolver): readonly ValueClass[] | null {
  const call = trace.callOf(value);
  if (!call) return null;
  const isSettled = trace.isAwaited(value);
  const callees = resolver.callees(call.expr, call.scope);
  if (callees.length > 0) {
    const isAsync = callees.every((callee) => has(callee, 'async') && callee.detail().decorators.length === 0);
    return isAsync && !isSettled ? ['promise'] : null;
  }
  const vocabulary = vocabularyOf(call.scope);
  const kinds = value.args.map(({ value: given }) => (given.kind === 'literal' ? given.type : given.kind));
  const signature = `${printExpr(value.callee)}(${kinds.join()})`;
  const [, results] = LIBRARY_RESULTS.find(([entry]) => vocabulary[entry].test(signature)) ?? [];
  if (!results || isSettled) return null;
  const lines = resolver.project.facts(call.scope.path)?.text.split('\n') ?? [];
  const statement = lines.slice(Math.max(call.expr.line - 2, 0), call.expr.line).join('');
  return vocabulary.optionalAccess.test(statement) ? null : results;
}
