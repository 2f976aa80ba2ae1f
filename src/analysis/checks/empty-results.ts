import type { Expr } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName, sourceOf } from '../../model/walk.js';
import { isOperation, truthOf } from '../expressions.js';
import type { Resolver } from '../symbols/resolver.js';
import type { Trace, TracedCheck } from '../trace/types.js';
import { vocabularyOf } from '../vocabulary.js';
import { onlyForbidsNull } from './possible-values.js';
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
    const result = passesIfEmpty(traced, trace) ?? comparedWithItself(traced, trace.test);
    const calls = result ? [result, behindViews(result, trace.test)].flatMap((each) => trace.callOf(each) ?? []) : [];
    const callees = calls.flatMap(({ expr, scope }) => resolver.callees(expr, scope));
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
function passesIfEmpty(traced: TracedCheck, { test }: Pick<Trace, 'test'>): Expr | null | undefined {
  const { check, eachOf } = traced;
  const { kind, subject, expected, negated, comparison } = check;
  const { emptiableTypes, forAll } = vocabularyOf(test);
  if (eachOf) return eachOf;
  if (negated) return kind === 'partial' ? subject : null;
  switch (kind) {
    case 'type':
      return emptiableTypes.test(printExpr(expected)) ? subject : null;
    case 'exists':
      return onlyForbidsNull(traced) ? subject : null;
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

/** The collection of which a check compares two forms:  top == sorted(top);  len(top) == len(set(top)) */
function comparedWithItself(
  { check: { kind, negated, subject, expected } }: TracedCheck,
  test: Definition,
): Expr | null {
  if (kind !== 'exact' || negated || !subject || !expected) return null;
  return behindViews(subject, test) === behindViews(expected, test) ? subject : null;
}

/** The collection whose items, or their number, a value gives:  `top` in `range(len(top))` */
function behindViews(value: Expr, test: Definition): Expr {
  const [only, another] = value.kind === 'list' ? value.items : [];
  let inner: Expr | null | undefined;
  if (isOperation(value, 'length')) inner = value.operands[0];
  else if (isOperation(only, 'spread') && !another) inner = only.operands[0];
  else if (vocabularyOf(test).itemViews.test(lastName(value))) {
    const argument = value.kind === 'call' ? value.args.find(({ name }) => name === null)?.value : undefined;
    inner =
      argument && argument.kind !== 'function' ? argument : sourceOf(value.kind === 'call' ? value.callee : value);
  }
  return inner ? behindViews(inner, test) : value;
}
