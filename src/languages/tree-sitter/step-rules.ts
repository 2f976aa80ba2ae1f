// The statements that languages with braces have in common. A string argument names a field of the grammar.
import type { Expr, Step } from '../../model/code.js';
import { literal, operation } from '../expressions.js';
import type { StepRule } from './lowering.js';
import type { Node } from './node.js';

/** Longer chains of arms continue side by side, which keeps the tree shallow. */
const MAX_NESTED_ARMS = 8;

export const nothing: StepRule = () => [];
export const block: StepRule = (node, scope) => scope.block(node.parts);
export const jump: StepRule = (node) => [{ kind: 'jump', ...node.span }];

export const leaving =
  (kind: 'return' | 'throw'): StepRule =>
  (node, scope) => [{ kind, value: scope.exprs(node.parts)[0] ?? null, ...node.span }];

/** For `condition`, `consequence`, and perhaps `initializer` and `alternative`. */
export const ifElse: StepRule = (node, scope) => [
  ...scope.steps(node.child('initializer')),
  {
    kind: 'branch',
    condition: scope.expr(node.get('condition')),
    body: scope.steps(node.get('consequence')),
    otherwise: scope.steps(node.child('alternative')),
    ...node.span,
  },
];

/** For `body`, and perhaps `condition`. */
export const whileLoop: StepRule = (node, scope) => {
  const [source = literal('boolean', 'true', node.line)] = scope.exprs(node.all('condition'));
  return [{ kind: 'loop', targets: [], source, body: scope.steps(node.get('body')), ...node.span }];
};

export const eachLoop =
  (target: string, source: string): StepRule =>
  (node, scope) => [
    {
      kind: 'loop',
      targets: scope.exprs(node.all(target)),
      source: scope.expr(node.get(source)),
      body: scope.steps(node.get('body')),
      ...node.span,
    },
  ];

/** `for (start; condition; update) body`. `header` is the node that has the first three, if the loop itself has not. */
export const countingLoop =
  (start: string, header = (loop: Node): Node => loop): StepRule =>
  (node, scope) => {
    const before = scope.block(header(node).all(start));
    const [source = literal('boolean', 'true', node.line)] = scope.exprs(header(node).all('condition'));
    const body = scope.block([node.get('body'), ...header(node).all('update')]);
    return [...before, { kind: 'loop', targets: [], source, body, ...node.span }];
  };

/** For `left` and `right`, with `=` or a sign such as `+=` in `operator`. */
export const assignment: StepRule = (node, scope) => {
  const [value, target] = scope.exprs([node.get('right'), node.get('left')]) as [Expr, Expr];
  const sign = node.child('operator')?.type.slice(0, -1);
  return scope.assign(target, sign ? operation(sign, [target, value]) : value, node);
};

/** `count++` and `--count`. */
export const increment: StepRule = (node, scope) => {
  const target = scope.expr(node.parts[0] as Node);
  return scope.assign(
    target,
    operation(node.ofType('++') ? '+' : '-', [target, literal('number', '1', node.line)]),
    node,
  );
};

export interface Arm {
  readonly line: number;
  readonly condition: Expr;
  readonly body: Step[];
}

/** The arms of a switch or match, as branches. `fallback` runs where none applies. */
export function branches(arms: readonly Arm[], fallback: Step[], whole: Node): Step[] {
  const { endLine } = whole.span;
  const branch = (arm: Arm, otherwise: Step[]): Step[] => [{ kind: 'branch', ...arm, otherwise, endLine }];
  const flat = arms.slice(MAX_NESTED_ARMS).flatMap((arm) => branch(arm, arm === arms.at(-1) ? fallback : []));
  return arms
    .slice(0, MAX_NESTED_ARMS)
    .reduceRight((otherwise, arm) => branch(arm, otherwise), flat.length > 0 ? flat : fallback);
}
