import { type Expr, RECEIVER } from '../../model/code.js';
import { printExpr } from '../../model/print.js';
import { boundNames, childrenOf, sourceOf } from '../../model/walk.js';
import { isReceiver } from '../symbols/locals.js';
import { CallSet } from './call-set.js';
import type { TracedCall } from './types.js';

/** A value larger than this is known by its variable's name, which keeps repeated substitution from exploding. */
const MAX_SIZE = 400;

/** What a test's expression evaluates to, as far as that can be told without running it. */
export interface Value {
  readonly expr: Expr;
  readonly size: number;
  readonly results: CallSet;
  readonly effects: CallSet;
  /** A mock that gives fixed values. */
  readonly mock?: boolean;
  /** Its variable may get another value at any time, so a copy of it is a value of its own. */
  readonly changing?: boolean;
}

export function plainValue(expr: Expr): Value {
  return { expr, size: 1, results: CallSet.NONE, effects: CallSet.NONE };
}

/** A value that is made of others. */
export function combine(expr: Expr, parts: readonly Value[]): Value {
  return {
    expr,
    size: parts.reduce((sum, part) => sum + part.size, 1),
    results: CallSet.union(parts.map((part) => part.results)),
    effects: CallSet.union(parts.map((part) => part.effects)),
  };
}

function either(holder: Expr, ...values: Value[]): Value {
  return { ...combine(holder, values), size: 1, changing: true };
}

/** The variable, or member of the receiver, that a chain of members, elements and calls starts from. */
export function holderOf(expr: Expr): Expr | null {
  if (expr.kind === 'name' || (expr.kind === 'member' && isReceiver(expr.object))) return expr;
  const source = sourceOf(expr);
  return source && holderOf(source);
}

/** The variables of one test or helper. */
export class Variables {
  /** A callback may run at any time, also one that is written, or hoisted, above the variable's first value. */
  private readonly setByCallbacks = new Set<string>();
  /** For each open block that may not run, the variables that it assigns, with their values from before. */
  private readonly openBlocks: Map<string, { readonly holder: Expr; readonly old: Value | undefined }>[] = [];
  private readonly values: Map<string, Value>;

  /** A helper sees what its caller has stored on the receiver. */
  constructor(caller?: Variables) {
    this.values = new Map([...(caller?.values ?? [])].filter(([name]) => name.startsWith(`${RECEIVER}.`)));
  }

  get(holder: Expr): Value | undefined {
    return this.values.get(printExpr(holder));
  }

  /**
   * Reads a block that may not run. Its assignments hold inside it; after it, a variable may have either value:
   *   due = 1;  if rush: due = 2;  assert total == due
   */
  tentatively<Result>(read: () => Result, repeats: boolean): Result {
    this.openBlocks.push(new Map());
    const result = read();
    for (const [name, { holder, old }] of this.openBlocks.pop() ?? []) {
      const value = this.values.get(name);
      this.noteAssignment(holder, old);
      if (old && value) this.values.set(name, either(holder, old, value));
      if (repeats) this.setByCallbacks.add(name);
    }
    return result;
  }

  private noteAssignment(holder: Expr, old: Value | undefined): void {
    const block = this.openBlocks.at(-1);
    if (!block?.has(printExpr(holder))) block?.set(printExpr(holder), { holder, old });
  }

  /** `definite` is false where the assignment may not run, or may run later, so that the old value may remain. */
  assign(target: Expr, value: Value, definite: boolean): void {
    if (target.kind === 'list' || target.kind === 'map' || target.kind === 'operation') {
      this.unpack(target, value, definite);
      return;
    }
    const holder = holderOf(target);
    if (!holder) return;
    const old = this.get(holder);
    if (holder === target) this.noteAssignment(holder, old);
    if (holder !== target) {
      this.alter(holder, value.results);
    } else if (old && (!definite || (value.expr.kind === 'literal' && this.setByCallbacks.has(printExpr(holder))))) {
      this.values.set(printExpr(holder), either(holder, old, value));
    } else {
      const empty = (value.expr.kind === 'list' || value.expr.kind === 'map') && childrenOf(value.expr).length === 0;
      const byName = empty || value.mock || value.changing || value.size > MAX_SIZE || value.expr.kind === 'function';
      this.values.set(printExpr(holder), byName ? { ...value, expr: holder, size: 1 } : value);
    }
  }

  /** Notes that the variable's object was handed to a call, or had something stored in it. */
  alter(holder: Expr, stored: CallSet, by?: TracedCall): void {
    const old = this.get(holder) ?? plainValue(holder);
    if (old.expr.kind === 'literal') return;
    const stale = old.expr.kind === 'list' || old.expr.kind === 'map';
    this.values.set(printExpr(holder), {
      ...old,
      expr: stale ? holder : old.expr,
      effects: CallSet.union([old.effects, stored, CallSet.of(by ? [by] : [])]),
    });
  }

  private unpack(target: Expr, value: Value, definite: boolean): void {
    const { line } = target;
    const part = (expr: Expr): Value => ({ ...value, expr, size: value.size + 1 });
    if (target.kind === 'list') {
      const items =
        value.expr.kind === 'list' && value.expr.items.length === target.items.length ? value.expr.items : [];
      for (const [index, item] of target.items.entries()) {
        const key: Expr = { kind: 'literal', type: 'number', value: String(index), line };
        this.assign(item, part(items[index] ?? { kind: 'index', object: value.expr, key, line }), definite);
      }
    } else if (target.kind === 'map') {
      for (const { key, value: item } of target.entries) {
        this.assign(
          item,
          part(key?.kind === 'literal' ? { kind: 'member', object: value.expr, name: key.value, line } : item),
          definite,
        );
      }
    } else {
      for (const name of boundNames(target))
        this.assign({ kind: 'name', name, line }, part({ kind: 'name', name, line }), definite);
    }
  }
}
