// The parts of a function that run only in some cases, and the names and values that choose them.

import type { Expr, Span, Steps } from '../../model/code.js';
import { memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { childrenOf, lastName, sourceOf, visitSteps } from '../../model/walk.js';
import { isOperation } from '../expressions.js';
import { localsOf } from '../symbols/locals.js';
import { inAnyVocabulary } from '../vocabulary.js';

/** The names under which code holds what its caller chose. */
const HOLDS_CHOICES = /^_*(\w*(options|opts|Options|Opts)|args|kwargs|flags|params|config|settings|env|environ|query)$/;
const ASKS_FOR_MODE = /^_*(is|should)(_|[A-Z])/;
const REGISTERS_COMMAND = /^(register|add)?_?(command|tool)$/i;

export interface Arm extends Span {
  /** A `command` is a callback that is registered under a name. */
  readonly kind: 'branch' | 'handler' | 'command';
  readonly condition: Expr | null;
  /** What a test must set to take it: one name or value of each list. */
  readonly switches: readonly (readonly string[])[];
  /** Equal for the same arm in another version of the function. */
  readonly key: string;
  readonly body: Steps;
}

export const armsOf = memoizeWeakly(findArms);

function findArms(definition: Definition): Arm[] {
  const arms: Arm[] = [];
  const addBranch = (condition: Expr, line: number, body: Steps): void => {
    const endLine = body.at(-1)?.endLine ?? line;
    arms.push({
      kind: 'branch',
      condition,
      line,
      endLine,
      body,
      key: printExpr(condition),
      switches: switchesIn(condition, definition),
    });
  };
  visitSteps(definition.detail().body, {
    step(step): void {
      if (step.kind === 'branch') addBranch(step.condition, step.line, step.body);
      if (step.kind !== 'try') return;
      for (const { line, endLine, body, types } of step.handlers)
        arms.push({
          kind: 'handler',
          condition: null,
          switches: [],
          line,
          endLine,
          body,
          key: `${types.map(printExpr)}\0`,
        });
    },
    expr(expr, parent): void {
      const name = expr.kind === 'function' && parent?.kind === 'call' ? commandOf(parent) : undefined;
      if (name && expr.kind === 'function') {
        const span = { line: expr.line, endLine: expr.body.at(-1)?.endLine ?? expr.line };
        arms.push({ kind: 'command', condition: null, switches: [[name]], ...span, body: expr.body, key: name });
      }
      // A choice inside a text only words it, as between "file" and "files".
      const isWording = parent !== null && (isOperation(parent, 'template') || isOperation(parent, '+'));
      const [condition, value] = isOperation(expr, 'conditional') && !isWording ? childrenOf(expr) : [];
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
  return expr.kind === 'literal' &&
    expr.type === 'string' &&
    /\p{L}{2}/u.test(expr.value) &&
    !inAnyVocabulary('typeNames', expr.value)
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

/** The name that a chain of calls registers:  program.command('link <id>').option('--json').action(...) */
function commandOf(expr: Expr | null): string | undefined {
  if (!expr) return undefined;
  const [first] = expr.kind === 'call' && REGISTERS_COMMAND.test(lastName(expr)) ? expr.args : [];
  return first ? wordLiteral(first.value)[0]?.split(' ')[0] : commandOf(sourceOf(expr));
}
