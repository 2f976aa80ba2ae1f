import type { Expr } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName, sourceOf } from '../../model/walk.js';
import type { Resolver } from '../symbols/resolver.js';
import { isOperation, truthOf } from '../trace/refine.js';
import type { Trace, TracedCheck } from '../trace/types.js';
import { vocabularyOf } from '../vocabulary.js';
import { givesOneValue } from './values.js';

/**
 * Whether the checks are about what one function gives, and all pass where that is empty:
 *   top = best(scores);  assert len(top) <= 5;  for score in top: assert score > 0
 */
export function allHoldForEmptyResult(checks: readonly TracedCheck[], trace: Trace, resolver: Resolver): boolean {
  const ofValues = checks.filter(({ check }) => check.kind !== 'throws' || !check.negated);
  // A test of nothing but a type, or of what is left out, says what it means to.
  if (ofValues.every(({ check, eachOf }) => !eachOf && (check.kind === 'type' || check.negated))) return false;
  return ofValues.every((traced) => {
    const result = passesIfEmpty(traced, trace);
    const call = result && trace.callOf(result);
    const callees = call ? resolver.callees(call.expr, call.scope) : [];
    return callees.some(
      (callee) =>
        callee.kind === 'function' && resolver.project.roleOf(callee) === 'production' && !givesOneValue(callee),
    );
  });
}

/** The collection of which a check asks that something holds for all items, as it does where there are none. */
export function itemsOfAll(traced: TracedCheck, test: Definition): Expr | null | undefined {
  const { kind, negated } = traced.check;
  return !negated && (kind === 'exact' || kind === 'truthy') && !traced.eachOf ? passesIfEmpty(traced, { test }) : null;
}

/** The value with which the check passes, if that is empty. */
function passesIfEmpty(
  { check, written, eachOf }: TracedCheck,
  { test }: Pick<Trace, 'test'>,
): Expr | null | undefined {
  const { kind, subject, expected, negated, comparison } = check;
  const { emptiableTypes, forAll } = vocabularyOf(test);
  if (eachOf) return eachOf;
  if (negated) return kind === 'partial' ? subject : null;
  switch (kind) {
    case 'type':
      return emptiableTypes.test(printExpr(expected)) ? subject : null;
    case 'exists':
      return written.kind === 'exists' || printExpr(written.subject).endsWith('!= null)') ? subject : null;
    case 'bound':
      return comparison?.[0] === '<' && isOperation(subject, 'length') ? subject.operands[0] : null;
    case 'exact':
    case 'truthy': {
      if (subject?.kind !== 'call' || !forAll.test(lastName(subject)) || (expected && !truthOf(expected))) return null;
      const items = subject.args[0]?.value;
      return isOperation(items, 'comprehension') ? items.operands[1] : sourceOf(subject.callee);
    }
    default:
      return null;
  }
}
