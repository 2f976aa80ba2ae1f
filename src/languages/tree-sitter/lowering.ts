import { type Expr, RECEIVER, type Step } from '../../model/code.js';
import { dotted, nameExpr, operation } from '../expressions.js';
import type { Node } from './node.js';

/** Each level of syntax makes up to two of the neutral form, which may have 200. */
const MAX_DEPTH = 95;
const MAX_HOPS = 8;

export type ExprRule<Scope = Lowering> = (node: Node, scope: Scope) => Expr;
export type StepRule<Scope = Lowering> = (node: Node, scope: Scope) => Step[];

/** A rule for each type of node. `expression-rules.ts` and `step-rules.ts` have those that languages share. */
export interface LoweringTable<Scope> {
  /** Any other expression becomes an operation, named as its type, over its parts. */
  readonly expressions: Readonly<Record<string, ExprRule<Scope>>>;
  /** Any other statement is evaluated as an expression. */
  readonly steps: Readonly<Record<string, StepRule<Scope>>>;
}

/** The state of lowering one definition. A language extends it with its table and what its rules need to know. */
export abstract class Lowering {
  /** Its rules take the subclass, which this class cannot name. */
  protected abstract readonly table: LoweringTable<never>;
  /** The name under which the code has its receiver. */
  receiver: string | null = null;
  /** The last value given to each name or chain of members so far. */
  readonly locals = new Map<string, Expr>();
  /** Steps that stand inside an expression, and go before its statement. */
  readonly hoisted: Step[] = [];
  private readonly origins = new WeakMap<Expr, Node>();
  private depth = 0;

  expr(written: Node): Expr {
    const node = written.bare;
    if (this.depth >= MAX_DEPTH) return this.opaque(node);
    this.depth++;
    const rule = this.table.expressions[node.type];
    const expr = rule ? rule(node, this as never) : operation(node.type, this.exprs(node.parts), node.line);
    this.depth--;
    this.origins.set(expr, node);
    return expr;
  }

  exprs(nodes: readonly Node[]): Expr[] {
    return nodes.map((node) => this.expr(node));
  }

  /** The steps of a statement or block; none for one that is absent. */
  steps(node: Node | undefined): Step[] {
    if (!node) return [];
    if (this.depth >= MAX_DEPTH) return [{ kind: 'evaluate', value: this.opaque(node), ...node.span }];
    const outer = this.hoisted.splice(0);
    this.depth++;
    const own = this.table.steps[node.type]?.(node, this as never) ?? this.evaluate(this.expr(node), node);
    this.depth--;
    return [...this.hoisted.splice(0, this.hoisted.length, ...outer), ...own];
  }

  block(nodes: readonly Node[]): Step[] {
    return nodes.flatMap((node) => this.steps(node));
  }

  /** The steps of an expression that stands alone. A language looks here for checks, markers and mocks. */
  evaluate(value: Expr, node: Node): Step[] {
    return [{ kind: 'evaluate', value, ...node.span }];
  }

  assign(target: Expr, value: Expr, node: Node): Step[] {
    if (dotted(target)) this.locals.set(dotted(target), value);
    return [{ kind: 'assign', targets: [target], value, ...node.span }];
  }

  name(identifier: string, line: number): Expr {
    if (identifier === this.receiver) return nameExpr(RECEIVER, line);
    return nameExpr(identifier === RECEIVER ? `${identifier}$` : identifier, line);
  }

  /** Code that is not understood, with the names that it uses. */
  opaque(node: Node): Expr {
    const names = new Set(node.find('identifier').map(({ text }) => text));
    const used = [...names].map((name) => this.name(name, node.line));
    return operation('opaque', used, node.line);
  }

  /** Follows names for as long as their values are known. */
  follow(expr: Expr): Expr {
    let current = expr;
    for (let hops = 0; hops < MAX_HOPS; hops++) current = this.locals.get(dotted(current)) ?? current;
    return current;
  }

  nodeOf(expr: Expr): Node | undefined {
    return this.origins.get(expr);
  }
}

/** The source of a node, on one line. */
export const oneLine = (node: Node): string => node.text.replace(/\s*\n\s*/g, ' ');
