// The paths through a function that a change adds or edits, each with the signs by which a test of it would show.

import type { ChangeUnit } from '../../model/change.js';
import type { Expr, Steps } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { holdsLine } from '../../model/lines.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, expressionsOf, lastName, rootOf } from '../../model/walk.js';
import { isOperation } from '../expressions.js';
import { vocabularyOf } from '../vocabulary.js';
import { type Arm, armsOf } from './arms.js';

const EMITS = /^(log|print\w*|echo|write|push|append|send|exit)$/;

export interface ChangedPath extends Omit<Arm, 'key' | 'body'> {
  readonly isNew: boolean;
  /** The texts and status numbers that its changed lines give out. */
  readonly outputs: readonly string[];
  /** The types of the errors that it raises. */
  readonly raises: readonly string[];
  /** The first changed line that runs on this path alone, if there is one. */
  readonly ownLine: number | undefined;
}

export function changedPaths({ definition, before, lines }: ChangeUnit): ChangedPath[] {
  const changed = new Set(lines);
  const known = new Set(before ? armsOf(before).map(({ key }) => key) : []);
  const asides = definition.statements().filter(({ incidental }) => incidental);
  const isAside = (line: number): boolean => asides.some((aside) => holdsLine(aside, line));
  return armsOf(definition).flatMap(({ key, body, ...arm }): ChangedPath[] => {
    const isNew = changed.has(arm.line) && !known.has(key);
    const inside = lines.filter((line) => body.some((step) => holdsLine(step, line)));
    if (!inside.length || (!isNew && inside.every(isAside))) return [];
    const outcome = outcomeOf(arm.kind === 'command' ? [] : body, definition, changed);
    if (inside.every(isAside) && !outcome.outputs.length) return [];
    return [{ ...arm, ...outcome, isNew, ownLine: inside.find((line) => line > arm.line) }];
  });
}

/** What the arm's own steps return, raise or print. Those of the arms inside it are theirs. */
function outcomeOf(
  body: Steps,
  scope: Definition,
  changed: ReadonlySet<number>,
): Pick<ChangedPath, 'outputs' | 'raises'> {
  const { loggers } = vocabularyOf(scope);
  const outputsIn = (expr: Expr): string[] => {
    if (expr.kind === 'literal') {
      const isTelling = expr.type === 'string' ? /\p{L}{4}/u.test(expr.value) : /^[45]\d\d$/.test(expr.value);
      return isTelling && changed.has(expr.line) ? [expr.value] : [];
    }
    if (expr.kind === 'map') return expr.entries.flatMap(({ value }) => outputsIn(value));
    if (expr.kind === 'index' || isOperation(expr, 'conditional')) return [];
    if (expr.kind === 'call' && lastName(expr) === 'get') return [];
    return childrenOf(expr).flatMap(outputsIn);
  };
  const emits = (value: Expr): boolean =>
    value.kind === 'call' &&
    EMITS.test(lastName(value)) &&
    (!loggers.test(printExpr(value.callee)) || !/log/i.test(lastName(rootOf(value))));
  const giving = body.filter(
    (step) => step.kind === 'return' || step.kind === 'throw' || (step.kind === 'evaluate' && emits(step.value)),
  );
  return {
    outputs: giving.flatMap(expressionsOf).flatMap(outputsIn),
    raises: body.flatMap((step) => (step.kind === 'throw' ? [step.value ? lastName(step.value) : ''] : [])),
  };
}
