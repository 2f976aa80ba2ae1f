import { type Expr, RECEIVER, type Span, type Step } from '../../../model/code.js';
import { rootOf } from '../../../model/walk.js';
import type { Module } from '../outline/module.js';
import { type Node, oneLine } from '../syntax/nodes.js';
import type { Part } from '../syntax/outline.js';
import { dotted, operandsOf, stringOf } from './build.js';

/** Each level of syntax makes up to two of the neutral form, which may have 200. */
const MAX_DEPTH = 95;
const MAX_HOPS = 8;

/** What lowering needs to know beyond one definition. */
export interface ModuleConstants {
  readonly module: Module;
  /** The value of a name that the class, or else the module, binds once and never alters. */
  constant(name: string, owner: Part | null): Expr | undefined;
}

const origins = new WeakMap<Expr, Node>();

/** Remembers where an expression was written, for `spanOf` and `textOf`. */
export function writtenAt(expr: Expr, node: Node): Expr {
  origins.set(expr, node);
  return expr;
}

export function spanOf(expr: Expr): Span {
  return origins.get(expr)?.span ?? { line: expr.line, endLine: expr.line };
}

export function textOf(expr: Expr): string {
  return oneLine(origins.get(expr)?.text ?? dotted(expr));
}

/** The state of lowering one definition. */
export class Scope {
  readonly module: Module;
  /** The parameter that receives the instance or class. */
  receiver: string | null = null;
  /** The last value given to each name or chain of members so far. */
  readonly locals = new Map<string, Expr>();
  /** Names that hold a caught exception. */
  readonly caught = new Set<string>();
  /** Assignments made inside expressions, which become steps before their statement. */
  readonly hoisted: Step[] = [];
  private depth = 0;
  private readonly constants: ModuleConstants;
  private readonly owner: Part | null;

  constructor(constants: ModuleConstants, owner: Part | null) {
    this.constants = constants;
    this.module = constants.module;
    this.owner = owner;
  }

  get testCode(): boolean {
    return this.module.options.testCode;
  }

  /** Goes one level down, or gives up where the tree would grow too deep. */
  descend<Result>(lower: () => Result, giveUp: () => Result): Result {
    if (this.depth >= MAX_DEPTH) return giveUp();
    this.depth++;
    const result = lower();
    this.depth--;
    return result;
  }

  nameFor(identifier: string): string {
    if (identifier === this.receiver) return RECEIVER;
    return identifier === RECEIVER ? `${identifier}$` : identifier;
  }

  /** The full dotted name of an expression, or of what it calls; empty where it has none. */
  qualified(expr: Expr): string {
    const name = dotted(expr.kind === 'call' ? expr.callee : expr);
    return name && this.module.qualify(name);
  }

  /** What a name was last given, here or in the class or module. */
  valueOf(expr: Expr): Expr | undefined {
    const local = this.locals.get(dotted(expr));
    // An imported name keeps its fallback only where the import fails:  except ImportError: Image = None
    const isOwn = expr.kind === 'name' && !this.module.isImported(expr.name);
    return local ?? (isOwn ? this.constants.constant(expr.name, this.owner) : undefined);
  }

  /** Follows names for as long as their values are known. */
  follow(expr: Expr): Expr {
    let current = expr;
    for (let hops = 0; hops < MAX_HOPS; hops++) {
      const value = this.valueOf(current);
      if (!value) break;
      current = value;
    }
    return current;
  }

  /** The text of a string, also of one that is put together from constants. */
  text(expr: Expr | undefined, hops = 0): string | undefined {
    if (!expr || hops > 2) return undefined;
    const value = this.follow(expr);
    const parts = [...operandsOf(value, '+'), ...operandsOf(value, 'template')].map((part) =>
      this.text(part, hops + 1),
    );
    return parts.length > 0 && !parts.includes(undefined) ? parts.join('') : stringOf(value);
  }

  isImported(expr: Expr): boolean {
    const root = rootOf(expr);
    return root.kind === 'name' && this.module.isImported(root.name);
  }
}
