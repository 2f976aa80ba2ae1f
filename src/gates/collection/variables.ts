// Skips that apply unless an environment variable is set.

import { truthOf } from '../../analysis/expressions.js';
import { localsOf } from '../../analysis/symbols/locals.js';
import { definitionsIn } from '../../analysis/symbols/modules.js';
import type { Resolver } from '../../analysis/symbols/resolver.js';
import type { AppliedMarker } from '../../analysis/test-diff/markers.js';
import { vocabularyOf } from '../../analysis/vocabulary.js';
import type { Expr } from '../../model/code.js';
import { distinct } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';

const MAX_DEPTH = 8;

/** The variables of the first skip that is sure to apply while none of them is set. */
export function unsetVariablesOf(markers: readonly AppliedMarker[], test: Definition, resolver: Resolver): string[] {
  const { environmentReaders } = vocabularyOf(test);
  const isEnvironment = (expr: Expr): boolean => environmentReaders.test(printExpr(expr));
  let read: string[] = [];

  /** What an expression gives in an empty environment; null where that is not known. */
  const evaluate = (expr: Expr | undefined, depth: number): Expr | null => {
    if (!expr || depth > MAX_DEPTH) return null;
    const { line } = expr;
    const inner = (part: Expr | undefined): Expr | null => evaluate(part, depth + 1);
    const answer = (truth: boolean | null): Expr | null =>
      truth === null ? null : { kind: 'literal', type: 'boolean', value: String(truth), line };
    const unset = (name: Expr | string | undefined): Expr | null => {
      const text = typeof name === 'string' ? name : name?.kind === 'literal' ? name.value : null;
      if (text === null) return null;
      read.push(text);
      return { kind: 'literal', type: 'null', value: 'null', line };
    };
    if (expr.kind === 'literal') return expr;
    if (expr.kind === 'name') return inner(valueOfVariable(expr, test, resolver));
    if (expr.kind === 'member') return isEnvironment(expr.object) ? unset(expr.name) : null;
    if (expr.kind === 'index') return isEnvironment(expr.object) ? unset(expr.key) : null;
    if (expr.kind === 'call') {
      const [name, fallback] = expr.args.map(({ value }) => value);
      const absent = isEnvironment(expr.callee) ? unset(name) : null;
      return absent && fallback ? inner(fallback) : absent;
    }
    if (expr.kind !== 'operation') return null;
    const { operator, operands } = expr;
    if (operator === 'in')
      return operands[1] && isEnvironment(operands[1]) && unset(operands[0]) ? answer(false) : null;
    const values = operands.map(inner);
    if (operator === 'boolean') return answer(truthOf(values[0]));
    if (operator === 'and' || operator === 'or' || operator === 'not') {
      const truths = values.map(truthOf);
      const decisive = operator === 'or';
      if (operator === 'not') return answer(truths[0] == null ? null : !truths[0]);
      return answer(truths.includes(decisive) ? decisive : truths.includes(null) ? null : !decisive);
    }
    const [left, right] = values.map((value) => value && printExpr(value).replace(/^undefined$/, 'null'));
    return (operator === '==' || operator === '!=') && left && right
      ? answer((left === right) === (operator === '=='))
      : null;
  };

  for (const { marker, ofCase } of markers) {
    read = [];
    const applies = marker.kind === 'skip' && !ofCase && truthOf(evaluate(marker.condition ?? undefined, 0));
    if (applies && read.length > 0) return distinct(read);
  }
  return [];
}

/** The one value that a variable of the test or its file is given. */
function valueOfVariable(name: Expr & { kind: 'name' }, test: Definition, resolver: Resolver): Expr | undefined {
  const [variable, other] = definitionsIn(resolver.outerName(name.name, test));
  const shared = variable?.kind === 'variable' && !other ? localsOf(variable).values.get(name.name) : undefined;
  const [value, another] = localsOf(test).values.get(name.name) ?? shared ?? [];
  return another === undefined && value?.kind !== 'literal' ? (value ?? undefined) : undefined;
}
