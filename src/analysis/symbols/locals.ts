import { type Expr, type Parameter, RECEIVER } from '../../model/code.js';
import { append, memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { boundNames, ownSteps, visitSteps } from '../../model/walk.js';

/** The names that a definition binds, those of its nested functions included. */
export interface Locals {
  readonly parameters: ReadonlyMap<string, Parameter>;
  /** Each value that a name is given; null for one that cannot be told, such as a loop's item. */
  readonly values: ReadonlyMap<string, readonly (Expr | null)[]>;
  /** Likewise for members of the receiver. */
  readonly fields: ReadonlyMap<string, readonly (Expr | null)[]>;
}

export const localsOf = memoizeWeakly((definition: Definition): Locals => {
  const { parameters, body } = definition.detail();
  const values = new Map<string, (Expr | null)[]>();
  const fields = new Map<string, (Expr | null)[]>();
  const bind = (target: Expr, value: Expr | null): void => {
    if (target.kind === 'name') append(values, target.name, value);
    else if (target.kind === 'member' && isReceiver(target.object)) append(fields, target.name, value);
    else if (target.kind === 'map' && value) {
      for (const { key, value: part } of target.entries) {
        bind(part, key?.kind === 'literal' ? { kind: 'member', object: value, name: key.value, line: key.line } : null);
      }
    } else for (const name of boundNames(target)) append(values, name, null);
  };
  visitSteps(body, {
    step: (step) => {
      if (step.kind === 'assign') for (const target of step.targets) bind(target, step.value);
      else if (step.kind === 'scope') for (const target of step.targets) bind(target, step.resource);
      else if (step.kind === 'loop' || step.kind === 'check') for (const target of step.targets) bind(target, null);
      else if (step.kind === 'try')
        for (const target of step.handlers.flatMap((handler) => handler.targets)) bind(target, null);
    },
    expr: (expr) => {
      if (expr.kind === 'function') for (const { name } of expr.parameters) append(values, name, null);
    },
  });
  return { parameters: new Map(parameters.map((parameter) => [parameter.name, parameter])), values, fields };
});

export function isReceiver(expr: Expr): boolean {
  return expr.kind === 'name' && expr.name === RECEIVER;
}

/** The values that a function returns or yields. */
export const resultsOf = memoizeWeakly((definition: Definition): Expr[] => {
  const results: Expr[] = [];
  for (const step of ownSteps(definition.detail().body)) {
    if (step.kind === 'return' && step.value) results.push(step.value);
    const value = step.kind === 'evaluate' || step.kind === 'assign' ? step.value : null;
    if (value?.kind === 'operation' && value.operator === 'yield') results.push(...value.operands);
  }
  return results.filter((result) => result.kind !== 'literal' || result.type !== 'null');
});
