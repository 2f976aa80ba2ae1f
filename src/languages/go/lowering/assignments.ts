import type { Expr, Step } from '../../../model/code.js';
import { call, list, literal, nameExpr, operation } from '../../expressions.js';
import type { StepRule } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import * as shared from '../../tree-sitter/step-rules.js';
import { BASIC_TYPES } from '../builtins.js';
import type { Scope } from './scope.js';

export const assignment: StepRule<Scope> = (node, scope) => {
  if ((node.child('operator')?.type.length ?? 0) > 1) return shared.assignment(node, scope);
  const [left, right] = [node.child('left'), node.get('right')];
  if (!left) return scope.evaluate(scope.expr(right), node);
  // A copy for a closure:  tt := tt
  if (left.text === right.text) return [];
  return bind(left.parts, right.type === 'expression_list' ? right.parts : [right], node, scope);
};

/** A `var`, a `const` or an alias. */
export const declaration: StepRule<Scope> = (node, scope) => {
  const value = node.type === 'type_alias' ? [node.get('type')] : node.child('value')?.parts;
  if (value) return bind(node.all('name'), value, node, scope);
  const type = node.child('type');
  const isNamed =
    type && /^(type_identifier|qualified_type|generic_type)$/.test(type.type) && !BASIC_TYPES.has(type.text);
  // An empty value is known by its variable's name.
  const zero = (): Expr => (isNamed ? call(scope.expr(type), []) : list([], node.line));
  return scope.exprs(node.all('name')).flatMap((target) => scope.assign(target, zero(), node));
};

function bind(left: readonly Node[], right: readonly Node[], node: Node, scope: Scope): Step[] {
  const [values, targets] = [scope.exprs(right), scope.exprs(left)];
  const [first, value] = [targets[0] as Expr, values[0] as Expr];
  if (targets.length === 1)
    return left[0]?.text === '_' ? [{ kind: 'evaluate', value, ...node.span }] : scope.assign(first, value, node);
  if (values.length === targets.length) {
    // `a, b = b, a` reads both before it writes either.
    if (node.type === 'assignment_statement')
      return scope.assign(list(targets, node.line), list(values, node.line), node);
    return targets.flatMap((target, index) => scope.assign(target, values[index] as Expr, node));
  }
  // The call stands for its first result, so that the type of `cart` is known:  cart, err := NewCart()
  const holder = first.kind === 'name' ? first : nameExpr('_', node.line);
  const further = (position: number): Expr => {
    const source = (right[0] as Node).bare;
    if (source.type === 'type_assertion_expression')
      return operation('instanceof', [holder, scope.expr(source.get('type'))]);
    if (value.kind === 'index') return operation('in', scope.exprs(source.parts.toReversed()));
    return operation('result', [holder, literal('number', String(position), node.line)]);
  };
  return [
    ...scope.assign(holder, value, node),
    ...targets.flatMap((target, position) => {
      if (target === holder || left[position]?.text === '_') return [];
      return scope.assign(target, position === 0 ? holder : further(position), node);
    }),
  ];
}
