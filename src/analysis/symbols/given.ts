import type { Expr } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { isReceiver, localsOf } from './locals.js';
import { definitionsIn } from './modules.js';
import type { Resolver } from './resolver.js';

/** An expression, with the definition in which it stands. */
export interface Placed {
  readonly expr: Expr;
  readonly scope: Definition;
}

/** The values that a name or field is given: in its function, as a shared variable, or by a test's hooks. Null for one that cannot be told. */
export function valuesGiven({ expr, scope }: Placed, resolver: Resolver): (Placed | null)[] {
  if (expr.kind !== 'name' && expr.kind !== 'member') return [];
  const givenIn = (holder: Definition, place: 'values' | 'fields'): (Placed | null)[] =>
    (localsOf(holder)[place].get(expr.name) ?? []).map((value) => value && { expr: value, scope: holder });
  const place = expr.kind === 'name' ? 'values' : isReceiver(expr.object) ? 'fields' : null;
  if (place === 'values' && localsOf(scope).parameters.has(expr.name)) return [null];
  const own = place ? givenIn(scope, place) : [];
  if (own.length) return own;
  const variables = definitionsIn(resolver.resolve(expr, scope)).filter(({ kind }) => kind === 'variable');
  const hooks = place && scope.kind === 'test' ? resolver.fixtures.around(scope) : [];
  const byHooks =
    place && (place === 'fields' || variables.length) ? hooks.flatMap((hook) => givenIn(hook, place)) : [];
  return byHooks.length ? byHooks : variables.flatMap((variable) => givenIn(variable, 'values'));
}

/** The value, where a name or field is only ever given one. */
export function onlyValueGiven(placed: Placed, resolver: Resolver): Placed | null {
  const [value = null, ...others] = valuesGiven(placed, resolver);
  return others.length ? null : value;
}
