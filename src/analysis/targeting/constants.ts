// Works out a condition from arguments that are written out. Whatever languages disagree on is unknown.
import type { Expr, ExprOf } from '../../model/code.js';

export type Constant =
  string | number | boolean | null | undefined | readonly Constants[] | ReadonlyMap<string, Constants>;

/** Every value that an expression can have; null where that is not known. */
export type Constants = readonly Constant[] | null;

const MAX_VALUES = 200;

/** `lookUp` gives the values of a name. */
export function constantsOf(expr: Expr, lookUp: (name: ExprOf<'name'>) => Constants): Constants {
  const of = (part: Expr): Constants => constantsOf(part, lookUp);
  switch (expr.kind) {
    case 'literal':
      return literalOf(expr);
    case 'name':
      return lookUp(expr);
    case 'list':
      return expr.items.some((item) => item.kind === 'operation') ? null : [expr.items.map(of)];
    case 'map': {
      const entries = expr.entries.flatMap(({ key, value }) =>
        key?.kind === 'literal' ? [[key.value, of(value)] as const] : [],
      );
      return entries.length === expr.entries.length ? [new Map(entries)] : null;
    }
    case 'member':
      return entryOf(of(expr.object), expr.name);
    case 'index':
      return expr.key.kind === 'literal' ? entryOf(of(expr.object), expr.key.value) : null;
    case 'operation':
      return operate(expr.operator, expr.operands.map(of));
    default:
      return null;
  }
}

export function entryOf(maps: Constants, key: string): Constants {
  return each(maps, (map) => (map instanceof Map ? (map.has(key) ? map.get(key) : [undefined]) : null));
}

/** Whether the values are all true, or all false; null otherwise. */
export function truthOfAll(values: Constants): boolean | null {
  const truths = new Set(each(values, truthOf) ?? [true, false]);
  return truths.size === 1 ? truths.has(true) : null;
}

function literalOf({ type, value }: ExprOf<'literal'>): Constants {
  if (type === 'number') return Number.isNaN(Number(value)) ? null : [Number(value)];
  if (type === 'null') return [value === 'null' ? null : undefined];
  return type === 'pattern' ? null : [type === 'boolean' ? value === 'true' : value];
}

function each(values: Constants, map: (value: Constant) => Constants): Constants {
  const results = values?.map(map);
  if (!results || results.includes(null)) return null;
  const found = [...new Set(results.flatMap((result) => result ?? []))];
  return found.length > MAX_VALUES ? null : found;
}

function sizeOf(value: Constant): number | null {
  if (typeof value === 'string') return /^[ -~]*$/.test(value) ? value.length : null;
  return Array.isArray(value) ? value.length : null;
}

/** An empty list is true in one language and false in another. */
function truthOf(value: Constant): Constants {
  if (typeof value !== 'object' || value === null) return [Boolean(value)];
  return (value instanceof Map ? value.size : sizeOf(value)) ? [true] : null;
}

function operate(operator: string, operands: readonly Constants[]): Constants {
  const [left = null, right = null] = operands;
  const truths = operands.map(truthOfAll);
  if (operator === 'and' || operator === 'or') {
    // The operand that decides is the result, which as a value may be more than its truth.
    const deciding = truths.findIndex((truth) => truth !== (operator === 'and'));
    return truths[deciding] === null ? null : (operands.at(deciding) ?? null);
  }
  if (operator === 'boolean') return each(left, truthOf);
  if (operator === 'not') return each(each(left, truthOf), (truth) => [!truth]);
  if (operator === 'length') return each(left, (value) => (sizeOf(value) === null ? null : [sizeOf(value)]));
  return operands.length === 2 ? each(left, (one) => each(right, (other) => compare(operator, one, other))) : null;
}

function compare(operator: string, left: Constant, right: Constant): Constants {
  if (operator === '==') return equal(left, right);
  if (operator === '!=') return each(equal(left, right), (same) => [!same]);
  if (operator === 'in' && typeof left === 'string') {
    if (typeof right === 'string') return [right.includes(left)];
    if (right instanceof Map) return [right.has(left)];
    if (!Array.isArray(right)) return null;
    return operate('or', [...right.map((item) => each(item, (value) => equal(left, value))), [false]]);
  }
  if (typeof left !== 'number' || typeof right !== 'number') return null;
  const results = { '<': left < right, '<=': left <= right, '>': left > right, '>=': left >= right };
  return operator in results ? [results[operator as keyof typeof results]] : null;
}

function equal(left: Constant, right: Constant): Constants {
  if (left == null || right == null) return left == null && right == null && left !== right ? null : [left === right];
  return typeof left === typeof right && typeof left !== 'object' ? [left === right] : null;
}
