import type { Expr, Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { call, nameExpr, operation } from '../../expressions.js';
import type { StepRule } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import * as shared from '../../tree-sitter/step-rules.js';
import { attributesOf } from '../syntax/attributes.js';
import { assertionSteps, discardedCondition, droppedPanic, unwrapChecks } from '../testing/checks.js';
import { noteExpectation } from '../testing/mocks.js';
import { unwraps } from './calls.js';
import { bind, conditionOf, parametersOf, targetOf } from './patterns.js';
import type { Scope } from './scope.js';

type Rule = StepRule<Scope>;

/** `destination` is where the value goes, for the last expression of a block. */
export function stepsOfValue(value: Expr, node: Node, destination: 'return' | Expr | undefined, scope: Scope): Step[] {
  const { testCode } = scope.place;
  const checks = unwrapChecks(node, value, scope);
  const failsTest = scope.isTest && value.kind === 'call' && lastName(value) === 'Err';
  if (destination === 'return') return [...checks, { kind: failsTest ? 'throw' : 'return', value, ...node.span }];
  if (destination) return [...checks, ...scope.assign(destination, value, node)];
  const own = testCode
    ? (noteExpectation(value, node, scope) ??
      (checks.length ? undefined : droppedPanic(value, node)) ??
      discardedCondition(value, node))
    : undefined;
  return own ?? (checks.length ? checks : [{ kind: 'evaluate', value, ...node.span }]);
}

/** A statement under `#[cfg(condition)]` is one under `if cfg!(condition)`. */
const block: Rule = (node, scope) =>
  node.parts.flatMap((statement): Step[] => {
    const body = scope.steps(statement);
    const { tokens, node: attribute } = attributesOf(statement).find(({ name }) => name === 'cfg') ?? {};
    if (!tokens || !attribute || body.length === 0) return body;
    const condition = call(nameExpr('cfg!', attribute.line), scope.exprs(scope.argumentsOf(tokens)));
    return [{ kind: 'branch', condition, body, otherwise: [], line: attribute.line, endLine: statement.span.endLine }];
  });

const declaration: Rule = (node, scope) => {
  const [pattern, written, otherwise] = [node.get('pattern'), node.child('value'), node.child('alternative')];
  if (!written) return [];
  const given = scope.expr(written);
  const dropped = pattern.text.startsWith('_') && !unwraps(written) && droppedPanic(given, node);
  if (dropped) return dropped;
  // A callee may change it through `&mut`, so it is no constant.
  const value = node.ofType('mutable_specifier') && given.kind === 'literal' ? operation('mutable', [given]) : given;
  const bindings = bind(pattern, value, scope, node);
  const [only] = pattern.type === 'identifier' ? bindings : [];
  const holder = only?.kind === 'assign' ? (only.targets[0] as Expr) : value;
  const steps = bindings.length ? bindings : scope.assign(nameExpr('_', node.line), value, node);
  if (!otherwise) return [...steps, ...unwrapChecks(written, holder, scope)];
  const condition = operation('not', [conditionOf(pattern, value, scope)]);
  return [{ kind: 'branch', condition, body: scope.steps(otherwise), otherwise: [], ...node.span }, ...bindings];
};

/** A match is exhaustive, so its last arm takes all that is left. */
const match: Rule = (node, scope) => {
  const value = scope.expr(node.get('value'));
  const arms = node.get('body').parts.map((arm) => {
    const pattern = arm.get('pattern');
    const condition = conditionOf(pattern, value, scope);
    return { line: arm.line, condition, body: [...bind(pattern, value, scope), ...scope.steps(arm.get('value'))] };
  });
  if (arms.length < 2) return [{ kind: 'evaluate', value, ...node.span }, ...(arms[0]?.body ?? [])];
  return shared.branches(arms.slice(0, -1), arms.at(-1)?.body ?? [], node);
};

const forLoop: Rule = (node, scope) => [
  {
    kind: 'loop',
    targets: [targetOf(node.get('pattern'), scope)],
    source: scope.expr(node.get('value')),
    body: scope.steps(node.get('body')),
    ...node.span,
  },
];

const nestedFunction: Rule = (node, scope) => {
  const parameters = parametersOf(node.get('parameters'), scope);
  const body = scope.bodyOf(node.get('body'), node.child('return_type') !== undefined);
  return scope.assign(
    nameExpr(node.get('name').text, node.line),
    { kind: 'function', parameters, body, line: node.line },
    node,
  );
};

/** The methods of a local type may be called by any code that is given one. */
const localImpl: Rule = (node, scope) => {
  const methods = node.find('function_item').map(
    (method): Expr => ({
      kind: 'function',
      parameters: [],
      body: scope.bodyOf(method.get('body'), true),
      line: method.line,
    }),
  );
  return [{ kind: 'evaluate', value: operation('opaque', methods, node.line), ...node.span }];
};

const localConstant: Rule = (node, scope) =>
  scope
    .exprs(node.all('value'))
    .flatMap((value) => scope.assign(nameExpr(node.get('name').text, node.line), value, node));

const leaving: Rule = (node, scope) =>
  node.parts[0]
    ? stepsOfValue(scope.expr(node.parts[0]), node, 'return', scope)
    : [{ kind: 'return', value: null, ...node.span }];

const jump: Rule = (node, scope) => [...scope.block(node.parts), ...shared.jump(node, scope)];

const IGNORED =
  'label use_declaration inner_attribute_item struct_item enum_item union_item trait_item type_item mod_item foreign_mod_item extern_crate_declaration';

export const STEPS: Readonly<Record<string, Rule>> = {
  ...Object.fromEntries(IGNORED.split(' ').map((type) => [type, shared.nothing])),
  block,
  unsafe_block: shared.block,
  const_block: shared.block,
  else_clause: shared.block,
  expression_statement: shared.block,
  let_declaration: declaration,
  const_item: localConstant,
  static_item: localConstant,
  function_item: nestedFunction,
  impl_item: localImpl,
  macro_definition: (node, scope) => [{ kind: 'evaluate', value: scope.opaque(node), ...node.span }],
  macro_invocation: (node, scope) => assertionSteps(node, scope) ?? scope.evaluate(scope.expr(node), node),
  assignment_expression: shared.assignment,
  compound_assignment_expr: shared.assignment,
  if_expression: shared.ifElse,
  match_expression: match,
  for_expression: forLoop,
  while_expression: shared.whileLoop,
  loop_expression: shared.whileLoop,
  return_expression: leaving,
  break_expression: jump,
  continue_expression: shared.jump,
};
