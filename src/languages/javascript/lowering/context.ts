import type { CheckDefect, Expr, LiteralType, Operator, Step } from '../../../model/code.js';
import { lineOf, type Node, spanOf } from '../syntax/nodes.js';
import type { Scope } from '../syntax/scope.js';

export interface Context {
  readonly scope: Scope;
  /** The block being written. Steps that an expression holds, such as a check, go here before the one that uses it. */
  readonly out: Step[];
  readonly depth: number;
  /** The code handles an exception. */
  readonly handling?: boolean;
  /** What keeps every check in this code from doing its job. */
  readonly defect?: CheckDefect;
  /** The function of the test that is being lowered. */
  readonly test?: Node | undefined;
  /** The statements that end a test which takes no `done`: nothing after them waits. */
  readonly unwaited?: ReadonlySet<Node>;
  /** The function through which a fixture hands out its value. */
  readonly yields?: string;
}

/** What becomes of an expression's value. */
export interface Use {
  /** It is a statement of its own, and not awaited. */
  readonly dropped?: boolean;
  /** It is a statement of its own. */
  readonly alone?: boolean;
  readonly assignedTo?: Expr;
}

export const contextOf = (scope: Scope): Context => ({ scope, out: [], depth: 0 });

export const nameExpr = (at: Node, name: string): Expr => ({ kind: 'name', name, line: lineOf(at) });

export const memberExpr = (object: Expr, name: string, line = object.line): Expr =>
  name === 'length'
    ? { kind: 'operation', operator: 'length', operands: [object], line }
    : { kind: 'member', object, name, line };

export const listExpr = (at: Node, items: readonly Expr[]): Expr => ({ kind: 'list', items, line: lineOf(at) });

export const callExpr = (callee: Expr, args: readonly Expr[], line = callee.line): Expr => ({
  kind: 'call',
  findsPart: callee.kind === 'member' && /^(includes|startsWith|endsWith)$/.test(callee.name),
  callee,
  args: args.map((value) => ({ name: null, value })),
  line,
});

export const literal = (at: Node, type: LiteralType, value: string): Expr => ({
  kind: 'literal',
  type,
  value,
  line: lineOf(at),
});

export const undefinedExpr = (at: Node): Expr => literal(at, 'null', 'undefined');

export const operation = (at: Node, operator: Operator, operands: readonly Expr[]): Expr => ({
  kind: 'operation',
  operator,
  operands,
  line: lineOf(at),
});

export const assignStep = (at: Node, target: Expr, value: Expr): Step => ({
  kind: 'assign',
  targets: [target],
  value,
  ...spanOf(at),
});

export const evaluateStep = (at: Node, value: Expr): Step => ({ kind: 'evaluate', value, ...spanOf(at) });

/** Marks the value in place, since others may hold it already. */
export const awaited = (value: Expr): Expr => Object.assign(value, { awaited: true });
