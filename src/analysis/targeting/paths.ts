// The paths through a function that a change adds or edits, each with the signs by which a test of it would show.
import type { ChangeUnit } from '../../model/change.js';
import type { Expr, Span, Steps } from '../../model/code.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, expressionsOf, lastName, rootOf, visitSteps } from '../../model/walk.js';
import { localsOf } from '../symbols/locals.js';
import { isOperation } from '../trace/refine.js';
import { vocabularyOf } from '../vocabulary.js';

/** The names under which code holds what its caller chose. */
const HOLDS_CHOICES = /^_*(\w*(options|opts|Options|Opts)|args|kwargs|flags|params|config|settings|env|environ|query)$/;
const ASKS_FOR_MODE = /^_*(is|should)(_|[A-Z])/;
const EMITS = /^(log|print\w*|echo|write|push|append|send|exit)$/;

export interface Path extends Span {
  readonly kind: 'branch' | 'handler';
  readonly isNew: boolean;
  /** Null for a handler. */
  readonly condition: Expr | null;
  /** What a test must set to take it: one name or value of each list. */
  readonly switches: readonly (readonly string[])[];
  /** The texts and status numbers that its changed lines give out. */
  readonly outputs: readonly string[];
  /** The types of the errors that it raises. */
  readonly raises: readonly string[];
  /** The first changed line that runs on this path alone, if there is one. */
  readonly ownLine: number | undefined;
}

type Arm = Pick<Path, 'kind' | 'condition' | 'line' | 'endLine'> & { readonly key: string; readonly body: Steps };

export function changedPaths({ definition, before, lines }: ChangeUnit): Path[] {
  const changed = new Set(lines);
  const known = new Set(before ? armsOf(before).map(({ key }) => key) : []);
  const asides = definition.statements().filter(({ incidental }) => incidental);
  const isAside = (line: number): boolean => asides.some((aside) => aside.line <= line && line <= aside.endLine);
  return armsOf(definition).flatMap(({ key, body, ...arm }): Path[] => {
    const isNew = changed.has(arm.line) && !known.has(key);
    const inside = lines.filter((line) => body.some((step) => step.line <= line && line <= step.endLine));
    if (!inside.length || (!isNew && inside.every(isAside))) return [];
    const outcome = outcomeOf(body, definition, changed);
    if (inside.every(isAside) && !outcome.outputs.length) return [];
    const switches = arm.condition ? switchesIn(arm.condition, definition) : [];
    return [{ ...arm, ...outcome, isNew, switches, ownLine: inside.find((line) => line > arm.line) }];
  });
}

function armsOf(definition: Definition): Arm[] {
  const arms: Arm[] = [];
  const addBranch = (condition: Expr, line: number, body: Steps): void => {
    const endLine = body.at(-1)?.endLine ?? line;
    arms.push({ kind: 'branch', condition, line, endLine, body, key: printExpr(condition) });
  };
  visitSteps(definition.detail().body, {
    step(step): void {
      if (step.kind === 'branch') addBranch(step.condition, step.line, step.body);
      if (step.kind !== 'try') return;
      for (const { line, endLine, body, types } of step.handlers)
        arms.push({ kind: 'handler', condition: null, line, endLine, body, key: `${types.map(printExpr)}\0` });
    },
    expr(expr): void {
      const [condition, value] = isOperation(expr, 'conditional') ? childrenOf(expr) : [];
      if (condition && value)
        addBranch(condition, condition.line, [{ kind: 'return', value, line: value.line, endLine: value.line }]);
    },
  });
  return arms.sort((left, right) => left.line - right.line);
}

/**
 * What is off unless somebody sets it. A negated clause holds by default, and so asks for nothing:
 *   if (options.dryRun && (format === 'xml' || format === 'html'))        [dryRun], [xml, html]
 */
function switchesIn(condition: Expr, scope: Definition): string[][] {
  const parts = childrenOf(condition);
  if (isOperation(condition, 'and') || isOperation(condition, 'boolean'))
    return parts.flatMap((part) => switchesIn(part, scope));
  if (isOperation(condition, 'or')) {
    const each = parts.map((part) => switchesIn(part, scope).flat());
    return each.every((names) => names.length) ? [each.flat()] : [];
  }
  if (isOperation(condition, '==') || (isOperation(condition, 'in') && parts[1]?.kind === 'list')) {
    const values = parts.flatMap((part) => (part.kind === 'list' ? part.items : [part])).flatMap(wordLiteral);
    return values.length ? [values] : [];
  }
  const isGiven = isOperation(condition, '!=') && parts[1]?.kind === 'literal' && parts[1].type === 'null';
  const name = choiceIn(isGiven ? (parts[0] ?? condition) : condition, scope);
  return name ? [[name]] : [];
}

function wordLiteral(expr: Expr): string[] {
  // The names of built-in types are what a test of a value's type compares with.
  const isType = /^(string|number|boolean|object|function|undefined|bigint|symbol)$/;
  return expr.kind === 'literal' && expr.type === 'string' && /\p{L}{2}/u.test(expr.value) && !isType.test(expr.value)
    ? [expr.value]
    : [];
}

/** The name by which a caller makes the choice that an expression reads. */
function choiceIn(expr: Expr, scope: Definition): string | undefined {
  if (expr.kind === 'member') return HOLDS_CHOICES.test(lastName(expr.object)) ? expr.name : undefined;
  if (expr.kind === 'index') return HOLDS_CHOICES.test(lastName(expr.object)) ? wordLiteral(expr.key)[0] : undefined;
  if (expr.kind === 'call') {
    const [key] = expr.args;
    if (!key) return expr.callee.kind === 'name' && ASKS_FOR_MODE.test(expr.callee.name) ? expr.callee.name : undefined;
    const isLookup = expr.args.length === 1 && lastName(expr) === 'get' && choiceIn(expr.callee, scope);
    return isLookup ? wordLiteral(key.value)[0] : undefined;
  }
  const { parameters, values } = localsOf(scope);
  const parameter = expr.kind === 'name' && !values.has(expr.name) ? parameters.get(expr.name) : undefined;
  const isOff = /^(false|null|undefined)$/.test(printExpr(parameter?.fallback));
  // One of the first few may be passed by position, with no name to show for it.
  return parameter && isOff && (parameter.key !== undefined || parameter.position > 2) ? parameter.name : undefined;
}

/** What the arm's own steps return, raise or print. Those of the arms inside it are theirs. */
function outcomeOf(body: Steps, scope: Definition, changed: ReadonlySet<number>): Pick<Path, 'outputs' | 'raises'> {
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
