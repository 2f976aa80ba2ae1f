import type { Expr, ExprOf, Operator } from '../../model/code.js';
import { append, memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { expressionsOf, lastName, ownSteps, type Visitor, visitExpr, visitSteps } from '../../model/walk.js';

/** One use of a name in a definition. */
export interface Reference {
  readonly expr: Expr;
  /** `text` is a string that spells the name; `object` is the left side of a member. */
  readonly role: 'call' | 'argument' | 'object' | 'value' | 'text';
  /** The call that it is the callee of. */
  readonly call?: ExprOf<'call'>;
  /** The call that the value, or the instance that it makes, is handed to. */
  readonly passedTo: Expr | null;
  /** It runs when the module loads. */
  readonly atLoad: boolean;
}

export interface DynamicUse {
  readonly operator: Operator;
  readonly operands: readonly Expr[];
}

interface References {
  readonly byName: ReadonlyMap<string, readonly Reference[]>;
  readonly texts: readonly Reference[];
  readonly dynamic: readonly DynamicUse[];
}

const referencesOf = memoizeWeakly((definition: Definition): References => {
  const { body, decorators, bases, parameters, tables } = definition.detail();
  const byName = new Map<string, Reference[]>();
  const texts: Reference[] = [];
  const dynamic: DynamicUse[] = [];
  const parents = new Map<Expr, Expr | null>();
  const callable = definition.kind === 'function' || definition.kind === 'test';
  const header = [
    ...decorators,
    ...bases,
    ...parameters.flatMap((parameter) => parameter.fallback ?? []),
    ...tables.map((table) => table.source),
  ];
  const loaded = new Set(callable ? decorators : [...header, ...ownSteps(body).flatMap(expressionsOf)]);
  const visitor: Visitor = {
    expr: (expr, parent) => {
      parents.set(expr, parent);
      if (parent && loaded.has(parent) && parent.kind !== 'function') loaded.add(expr);
      const { operator, operands } = expr.kind === 'operation' ? expr : { operator: '', operands: [] };
      if (operator === 'lookup' || operator === 'load' || operator === 'spawn') dynamic.push({ operator, operands });
      if (expr.kind === 'literal' && expr.type === 'string')
        texts.push({ expr, role: 'text', passedTo: null, atLoad: false });
      if (expr.kind !== 'name' && expr.kind !== 'member') return;
      const role = decorators.includes(expr) ? 'call' : roleOf(expr, parent);
      const passedTo = role === 'object' ? null : receivingCall(role === 'call' ? parent : expr, parents);
      const call = role === 'call' && parent?.kind === 'call' ? parent : undefined;
      append(byName, lastName(expr), { expr, role, call, passedTo, atLoad: loaded.has(expr) });
    },
  };
  for (const expr of header) visitExpr(expr, visitor);
  // A model's fields and a route's parameters are built from their annotations.
  const annotated = definition.kind === 'variable' && definition.owner ? definition.detail().types : [];
  const injected = definition.detail().traits.has('registered')
    ? parameters.flatMap((parameter) => parameter.types ?? [])
    : [];
  for (const expr of [...annotated, ...injected]) visitExpr(expr, visitor);
  visitSteps(body, visitor);
  return { byName, texts, dynamic };
});

function roleOf(expr: Expr, parent: Expr | null): Reference['role'] {
  if (parent?.kind === 'call') return parent.callee === expr ? 'call' : 'argument';
  return parent?.kind === 'member' ? 'object' : 'value';
}

function receivingCall(value: Expr | null, parents: ReadonlyMap<Expr, Expr | null>): Expr | null {
  const parent = (value && parents.get(value)) ?? null;
  if (parent?.kind === 'list' || parent?.kind === 'map') return receivingCall(parent, parents);
  return parent?.kind === 'call' && parent.callee !== value ? parent : null;
}

export function referencesTo(user: Definition, name: string): readonly Reference[] {
  return referencesOf(user).byName.get(name) ?? [];
}

export function namesUsedBy(user: Definition): Iterable<string> {
  return referencesOf(user).byName.keys();
}

export function textsIn(user: Definition): string[] {
  return referencesOf(user).texts.map(({ expr }) => (expr.kind === 'literal' ? expr.value : ''));
}

export function dynamicUsesIn(user: Definition): readonly DynamicUse[] {
  return referencesOf(user).dynamic;
}
