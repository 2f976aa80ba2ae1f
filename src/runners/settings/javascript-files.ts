import type { Expr, Steps } from '../../model/code.js';
import { DEFAULT_EXPORT, type FileFacts } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { lastName } from '../../model/walk.js';
import type { Side } from './side.js';
import { COMPUTED, isTable, parseJson } from './values.js';

/** Helpers that give back the settings that they are given. */
const PASSES_THROUGH = /^(define\w*|create\w*Config|freeze)$/;
const RUNNER_DEFAULTS = /^(configDefaults|coverageConfigDefaults|defaults)\.\w*(xclude|Ignore)\w*$|^defaultExclude$/;
const MAX_STEPS = 20_000;

/** The value that a configuration module exports, as far as its syntax shows. It is never executed. */
export function exportedSettings(text: string, path: string, side: Side): unknown {
  if (path.endsWith('.json')) return parseJson(text);
  const facts = side.project.facts(path);
  if (!facts || facts.problem) throw new SyntaxError(path);
  const evaluate = evaluator(facts);
  // `module.exports = { ... }` exports each of its keys.
  const exported = Object.fromEntries(
    (facts.exports() ?? []).map((each) => [
      each.exported === '*' ? COMPUTED : each.exported,
      each.kind === 'local' ? evaluate({ kind: 'name', name: each.local, line: 1 }) : COMPUTED,
    ]),
  );
  return exported[DEFAULT_EXPORT] ?? (Object.keys(exported).length > 0 ? exported : COMPUTED);
}

function evaluator(facts: FileFacts): (expr: Expr) => unknown {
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
    if (!definition || entered.has(name)) return COMPUTED;
    entered.add(name);
    const value = resultOf(definition.detail().body);
    entered.delete(name);
    return value;
  };

  const evaluate = (expr: Expr): unknown => {
    if (--budget < 0) return COMPUTED;
    if ((expr.kind === 'name' || expr.kind === 'member') && RUNNER_DEFAULTS.test(printExpr(expr))) return [];
    switch (expr.kind) {
      case 'literal':
        return expr.type === 'boolean' ? expr.value === 'true' : expr.type === 'null' ? undefined : expr.value;
      case 'name':
        return named(expr.name);
      case 'list':
        return expr.items.flatMap(evaluate);
      case 'function':
        return resultOf(expr.body);
      case 'operation':
        return expr.operator === 'spread' && expr.operands[0] ? evaluate(expr.operands[0]) : COMPUTED;
      case 'map':
        return expr.entries
          .map(({ key, value }) => {
            const name = key && evaluate(key);
            return name === null ? evaluate(value) : typeof name === 'string' ? { [name]: evaluate(value) } : COMPUTED;
          })
          .reduce((table: object, part) => Object.assign(table, isTable(part) ? part : { [COMPUTED]: true }), {});
      case 'call': {
        const args = expr.args.map(({ value }) => evaluate(value));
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
