import { localsOf } from '../../analysis/symbols/locals.js';
import { definitionsIn } from '../../analysis/symbols/modules.js';
import type { Resolver } from '../../analysis/symbols/resolver.js';
import type { Expr } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { mapChildren } from '../../model/walk.js';
import { underTest } from '../../runners/test-signals.js';

const MAX_HOPS = 4;
/** A function of this name is there to answer the question. */
const PREDICATE = /^_*(is|in|under|running)_?\w*test/i;

interface Meaning {
  readonly value: Expr;
  readonly scope: Definition;
}

/** Tells what a condition of a function is under test, through variables and helpers. */
export function sensorIn(definition: Definition, resolver: Resolver): (condition: Expr) => boolean | null {
  const sense = ({ value: expr, scope }: Meaning, hops: number): boolean | null => {
    if (expr.kind === 'operation' && ['not', 'boolean', 'and', 'or'].includes(expr.operator)) {
      const value = expr.operands.map((value) => sense({ value, scope }, hops)).find((each) => each !== null) ?? null;
      return value === null ? null : value !== (expr.operator === 'not');
    }
    if (expr.kind === 'operation') {
      return underTest(expr) ?? underTest(mapChildren(expr, (operand) => localValue(operand, scope) ?? operand));
    }
    const meaning = hops < MAX_HOPS ? meaningOf(expr, scope, resolver) : null;
    return underTest(expr) ?? (meaning && sense(meaning, hops + 1));
  };
  return (value) => (PREDICATE.test(definition.name) ? null : sense({ value, scope: definition }, 0));
}

function localValue(expr: Expr, scope: Definition): Expr | null {
  const values = expr.kind === 'name' ? localsOf(scope).values.get(expr.name) : undefined;
  return (values?.length === 1 && values[0]) || null;
}

/** What a plain name holds, or what a call of it with no arguments gives, where that is one expression. */
function meaningOf(expr: Expr, scope: Definition, resolver: Resolver): Meaning | null {
  const name = expr.kind === 'call' && expr.args.length === 0 ? expr.callee : expr;
  if (name.kind !== 'name' && expr.kind !== 'call') return null;
  if (name.kind === 'name' && localsOf(scope).values.has(name.name)) {
    const value = localValue(name, scope);
    return value && { value, scope };
  }
  const [found] = definitionsIn(resolver.resolve(name, scope));
  const [only, ...more] = found?.detail().body ?? [];
  const value = !more.length && (only?.kind === 'assign' || only?.kind === 'return') ? only.value : null;
  return found && value ? { value, scope: found } : null;
}
