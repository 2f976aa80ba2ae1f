import type { Expr, Step } from '../../../model/code.js';
import { dotted } from '../../expressions.js';
import { Lowering, type LoweringTable } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Module } from '../outline/module.js';
import { PASSED, testSteps } from '../testing/index.js';
import { assignedMock } from '../testing/mocks.js';
import { EXPRESSIONS } from './expressions.js';
import { STEPS } from './steps.js';

const LEAVES_FOR_GOOD = /^(panic|log\.(Fatal|Panic)(f|ln)?|os\.Exit)$/;

/** The state of lowering one definition. */
export class Scope extends Lowering {
  protected readonly table: LoweringTable<Scope> = { expressions: EXPRESSIONS, steps: STEPS };
  /** The types that the function declares itself. */
  readonly types = new Map<string, Node>();
  /** The parameters that hold the state of a test, mostly `t`. */
  readonly handles = new Set<string>();
  /** Steps that take effect when the function that is being lowered ends. */
  deferred: Step[] = [];
  /** The receiver is a suite, whose methods include assertions. */
  inSuite = false;

  constructor(readonly module: Module) {
    super();
  }

  /** The name of an expression or of what it calls, with a package's path for its name: `os/exec.Command`. */
  qualified(expr: Expr): string {
    const name = dotted(expr.kind === 'call' ? expr.callee : expr);
    return name.replace(/^\w+(?=\.)/, (head) => (this.locals.has(head) ? head : (this.module.packageOf(head) ?? head)));
  }

  override evaluate(value: Expr, node: Node): Step[] {
    if (value.kind === 'operation' && value.operator === PASSED) return [];
    const steps = value.kind === 'call' && this.module.knowsTests() ? testSteps(value, node, this) : undefined;
    if (steps) return steps;
    if (value.kind !== 'call' || !LEAVES_FOR_GOOD.test(this.qualified(value))) return super.evaluate(value, node);
    return [{ kind: node.text === 'os.Exit(0)' ? 'return' : 'throw', value, ...node.span }];
  }

  override assign(target: Expr, value: Expr, node: Node): Step[] {
    const mocks = this.module.options.testCode ? assignedMock(target, value, node, this) : [];
    return mocks.length > 0 ? mocks : super.assign(target, value, node);
  }
}
