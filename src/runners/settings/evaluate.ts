// The values of expressions in a workflow's run, as far as their syntax shows. Nothing is executed.

import type { Expr, ExprOf, Steps } from '../../model/code.js';
import type { FileFacts } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName } from '../../model/walk.js';
import { wordPattern } from '../../model/words.js';
import { COMPUTED, isTable, Pattern } from './values.js';

/** Helpers that give back the settings that they are given. */
const PASSES_THROUGH = /^(define\w*|create\w*Config|freeze|Number|parseInt|int)$/;
const RUNNER_DEFAULTS = /^(configDefaults|coverageConfigDefaults|defaults)\.\w*(xclude|Ignore)\w*$|^defaultExclude$/;
/** Reads a variable that every workflow sets to `true`. */
const SET_IN_WORKFLOWS = /^((process|os)\.)?(env|environ|getenv)(\.get)?\W+(CI|GITHUB_ACTIONS)\b(["'](, .*)?[\])])?$/;
/** What libraries such as ci-info call the same. */
const SAYS_CI = /^(is_?)?ci$/i;
const MAX_STEPS = 20_000;

export function evaluator(facts: FileFacts): (expr: Expr) => unknown {
  let budget = MAX_STEPS;
  const entered = new Set<string>();

  const resultOf = (steps: Steps): unknown => {
    const last = steps.at(-1);
    const isPlain =
      (last?.kind === 'return' || last?.kind === 'assign') && !steps.some(({ kind }) => kind === 'branch');
    return isPlain && last.value ? evaluate(last.value) : COMPUTED;
  };

  const named = (name: string): unknown => {
    const definition = facts.definitions.find((each) => each.owner === null && each.name === name);
    if (!definition) return SAYS_CI.test(name) ? 'true' : COMPUTED;
    const assignments = facts.text.match(new RegExp(`(?<!\\.)${wordPattern(name).source} (\\|\\||\\?\\?|\\+)?= `, 'g'));
    if (entered.has(name) || (assignments?.length ?? 0) > 1) return COMPUTED;
    entered.add(name);
    const value = resultOf(definition.detail().body);
    entered.delete(name);
    return value;
  };

  const evaluate = (expr: Expr): unknown => {
    if (--budget < 0) return COMPUTED;
    if ((expr.kind === 'name' || expr.kind === 'member') && RUNNER_DEFAULTS.test(printExpr(expr))) return [];
    if (/^(member|index|call)$/.test(expr.kind) && SET_IN_WORKFLOWS.test(printExpr(expr))) return 'true';
    switch (expr.kind) {
      case 'literal':
        if (expr.type === 'pattern') return new Pattern(expr.value);
        return expr.type === 'boolean' ? expr.value === 'true' : expr.type === 'null' ? undefined : expr.value;
      case 'name':
        return named(expr.name);
      case 'list':
        return expr.items.flatMap(evaluate);
      case 'function':
        return resultOf(expr.body);
      case 'operation':
        return operate(expr, evaluate);
      case 'map':
        return expr.entries
          .map(({ key, value }) => {
            const name = key && evaluate(key);
            return name === null ? evaluate(value) : typeof name === 'string' ? { [name]: evaluate(value) } : COMPUTED;
          })
          .reduce(
            (table: object, part) => Object.assign(table, part && !isTable(part) ? { [COMPUTED]: true } : part),
            {},
          );
      case 'call': {
        const args = expr.args.map(({ value }) => evaluate(value));
        if (lastName(expr) === 'RegExp' && args.every((each) => typeof each === 'string'))
          return new Pattern(args[1] ? `(?${args[1]})${args[0]}` : String(args[0]));
        if (lastName(expr) === 'mergeConfig') return merged(args[0], args[1]);
        return PASSES_THROUGH.test(lastName(expr)) && args.length === 1 ? args[0] : COMPUTED;
      }
      default:
        return COMPUTED;
    }
  };
  return evaluate;
}

function merged(under: unknown, over: unknown): unknown {
  if (Array.isArray(over)) return under === undefined ? over : [under, over].flat();
  if (!isTable(over) || under === undefined) return over;
  const table: Record<string, unknown> = isTable(under) ? { ...under } : { [COMPUTED]: true };
  for (const [key, value] of Object.entries(over)) table[key] = merged(isTable(under) ? under[key] : under, value);
  return table;
}

/** Null for a value that is not known. Numbers are held as text. */
function truthOf(value: unknown): boolean | null {
  return value === COMPUTED ? null : Boolean(value) && value !== '0';
}

function operate({ operator, operands }: ExprOf<'operation'>, evaluate: (expr: Expr) => unknown): unknown {
  const values = operands.map(evaluate);
  const [first, second, third] = values;
  if (operator === 'spread') return first;
  if (first === COMPUTED) return COMPUTED;
  const firstThat = (decides: (value: unknown) => boolean): unknown =>
    values.find((value, index) => value === COMPUTED || decides(value) || index === values.length - 1);
  switch (operator) {
    case 'conditional':
      return truthOf(first) ? second : third;
    case 'boolean':
    case 'not':
      return truthOf(first) === (operator === 'boolean');
    case 'and':
    case 'or':
      return firstThat((value) => truthOf(value) === (operator === 'or'));
    case '??':
      return firstThat((value) => value !== undefined);
    case '==':
    case '!=':
      return second === COMPUTED ? COMPUTED : (first === second) === (operator === '==');
    default:
      return COMPUTED;
  }
}
