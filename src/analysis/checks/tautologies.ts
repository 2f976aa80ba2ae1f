import type { Check, Expr } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, lastName, someExpr } from '../../model/walk.js';
import { isConstant, isOperation, truthOf } from '../expressions.js';
import type { Resolver } from '../symbols/resolver.js';
import { refine } from '../trace/refine.js';
import type { Trace, TracedCheck } from '../trace/types.js';
import { vocabularyOf } from '../vocabulary.js';

/** It passes whatever the code does. One that always fails is deliberate. */
export function isTautology(check: Check, test: Definition): boolean {
  const { kind, subject, expected, negated, comparison } = check;
  if (!subject || check.state) return false;
  if (kind === 'truthy') return truthOf(subject) === !negated || (!negated && coversBothWays(check));
  if (kind === 'type') return !negated && vocabularyOf(test).rootType.test(printExpr(expected));
  if (kind === 'exists') return subject.kind === 'literal' && subject.type !== 'null';
  if (kind === 'bound') {
    const isMagnitude = subject.kind === 'call' && vocabularyOf(test).magnitudes.test(lastName(subject));
    return (
      (isMagnitude || isOperation(subject, 'length')) &&
      ['>= 0', '> -1'].includes(`${comparison} ${printExpr(expected)}`)
    );
  }
  if (kind !== 'exact' || !isConstant(subject) || !isConstant(expected)) return false;
  return subject.kind === 'operation'
    ? !negated
    : (printExpr(subject) === printExpr(expected)) !== negated && subject.kind === 'literal';
}

/** A condition, or its opposite. */
function coversBothWays(check: Check): boolean {
  if (!isOperation(check.subject, 'or') || check.subject.operands.length !== 2) return false;
  const [left, right] = check.subject.operands.map((subject, index) =>
    refine({ ...check, subject, negated: index === 1 })
      .map((part) => [
        part.kind,
        part.negated,
        part.comparison,
        printExpr(part.subject),
        printExpr(part.expected).replace('undefined', 'null'),
      ])
      .join(),
  );
  return left === right;
}

/** Both sides of an equality are one value:  assert total(cart) == total(cart) */
export function comparesWithItself(
  { check, written, inHelper, results }: TracedCheck,
  { test, calls, checks }: Trace,
  resolver: Resolver,
): boolean {
  const { kind, negated, subject, expected } = check;
  if (kind !== 'exact' || negated || !subject || !expected || inHelper) return false;
  if (modulesNamedIn(subject) !== modulesNamedIn(expected)) return false;
  const [left, right] =
    written.kind === 'truthy' && isOperation(written.subject, '==')
      ? written.subject.operands
      : [written.subject, written.expected];
  const spelledAlike = !!left && !!right && printExpr(left) === printExpr(right);
  // With nothing in between, an expected value that the same call gave is the same comparison in two steps.
  const recomputed =
    subject.kind === 'call' &&
    printExpr(subject) === printExpr(expected) &&
    calls.every((call) => results.has(call)) &&
    left?.kind !== right?.kind;
  if (subject.kind === 'call' && subject !== expected && checks.length > 1) return false;
  if (!(spelledAlike || recomputed || subject === expected)) return false;
  const identity = vocabularyOf(test).identityChecks.test(written.text) && left?.kind !== 'name';
  const impure =
    someExpr(subject, (part) => vocabularyOf(test).consumingCalls.test(lastName(part)) && part.kind === 'call') &&
    subject !== expected;
  return !identity && !impure && !(left && hasOwnEquality(left, test, resolver));
}

/** Two modules may each have a function of one name:  fast::parse(text) == slow::parse(text) */
function modulesNamedIn(expr: Expr): string {
  const own = expr.kind === 'member' && expr.qualified ? lastName(expr.object) : '';
  return own + childrenOf(expr).map(modulesNamedIn).join('');
}

/** Comparing such a value with itself tests the equality that its class defines. */
function hasOwnEquality(value: Expr, test: Definition, resolver: Resolver): boolean {
  const { equalityMethods } = vocabularyOf(test);
  return resolver
    .values(value, test)
    .some(
      (target) =>
        target.kind === 'instance' &&
        (value.kind === 'call' || resolver.hierarchy.declares(resolver.lineage(target.of).classes, equalityMethods)),
    );
}
