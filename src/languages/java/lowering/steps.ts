import type { Expr, Handler, Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { call, member, nameExpr, operation } from '../../expressions.js';
import type { StepRule } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import * as rules from '../../tree-sitter/step-rules.js';
import { checkStep } from '../testing/claim.js';
import { asThrowsCheck, withExpectedExceptions, withFlaggedExceptions } from '../testing/exceptions.js';
import { thrownStep } from '../testing/markers.js';
import { functionOf } from './expressions.js';
import type { Scope } from './scope.js';
import { typeExpr } from './types.js';

type Rule = StepRule<Scope>;

/** A failed check is an `AssertionError`, which a handler for `Exception` lets through. */
const CATCHES_FAILURES = /^(Throwable|Error|Assertion\w*Error|ComparisonFailure)$/;

const block: Rule = (node, scope) =>
  withExpectedExceptions(withFlaggedExceptions(scope.block(node.parts), node), scope);

const declaration: Rule = (node, scope) =>
  (node.type === 'resource' ? [node] : node.all('declarator')).flatMap((declarator) => {
    const [name, given] = [declarator.child('name'), declarator.child('value')];
    if (!name) return [];
    const value = given && scope.expr(given);
    scope.declare(name.text, node.child('type'), node.line, value);
    return value ? scope.assign(nameExpr(name.text, name.line), value, node) : [];
  });

const eachLoop: Rule = (node, scope) => {
  scope.declare(node.get('name').text, node.get('type'), node.line);
  return rules.eachLoop('name', 'value')(node, scope);
};

const switchSteps: Rule = (node, scope) => {
  const subject = scope.expr(node.get('condition'));
  const arms: rules.Arm[] = [];
  let fallback: Step[] = [];
  for (const arm of node.get('body').parts) {
    const labels = arm.parts.filter(({ type }) => type === 'switch_label');
    // A `break` here only ends the arm.
    const body = scope.block(arm.parts.filter(({ type }) => type !== 'switch_label' && type !== 'break_statement'));
    const tests = scope.exprs(labels.flatMap(({ parts }) => parts)).map((value) => operation('==', [subject, value]));
    if (tests.length === 0) fallback = body;
    else arms.push({ line: arm.line, condition: tests.length > 1 ? operation('or', tests) : (tests[0] as Expr), body });
  }
  return rules.branches(arms, fallback, node);
};

function handlerOf(clause: Node, scope: Scope): Handler {
  const parameter = clause.ofType('catch_formal_parameter') as Node;
  const written = parameter.ofType('catch_type')?.parts ?? [];
  const { text: name } = parameter.get('name');
  scope.declare(name, written[0], clause.line);
  const types = written.map(typeExpr);
  return {
    catchesFailures: types.some((type) => CATCHES_FAILURES.test(lastName(type))),
    types,
    targets: [nameExpr(name, clause.line)],
    body: scope.steps(clause.get('body')),
    ...clause.span,
  };
}

const trySteps: Rule = (node, scope) => {
  const body = [...scope.block(node.child('resources')?.parts ?? []), ...scope.steps(node.get('body'))];
  const handlers = node.parts.flatMap((part) => (part.type === 'catch_clause' ? handlerOf(part, scope) : []));
  const last = scope.steps(node.ofType('finally_clause')?.parts[0]);
  if (handlers.length === 0) return [...body, ...last];
  const step = { kind: 'try', body, handlers, otherwise: [], last, ...node.span } as const;
  return asThrowsCheck(step, node) ?? [step];
};

const localDefinition: Rule = (node, scope) => {
  const body = node.child('body');
  const value = body?.type === 'class_body' ? scope.expr(body) : functionOf(node, scope);
  // Whoever gets the object may call its methods, so none is an unused local.
  return [{ kind: 'evaluate', value, ...node.span }];
};

export const STEPS: Readonly<Record<string, Rule>> = {
  block,
  constructor_body: block,
  static_initializer: rules.block,
  expression_statement: rules.block,
  yield_statement: rules.block,
  labeled_statement: (node, scope) => scope.block(node.parts.slice(1)),
  synchronized_statement: (node, scope) => scope.steps(node.get('body')),
  local_variable_declaration: declaration,
  field_declaration: declaration,
  resource: declaration,
  assignment_expression: rules.assignment,
  update_expression: rules.increment,
  return_statement: rules.leaving('return'),
  throw_statement: (node, scope) =>
    rules
      .leaving('throw')(node, scope)
      .map((step) => thrownStep(step, node, scope)),
  break_statement: rules.jump,
  continue_statement: rules.jump,
  if_statement: rules.ifElse,
  while_statement: rules.whileLoop,
  do_statement: rules.whileLoop,
  for_statement: rules.countingLoop('init'),
  enhanced_for_statement: eachLoop,
  switch_expression: switchSteps,
  try_statement: trySteps,
  try_with_resources_statement: trySteps,
  assert_statement: (node, scope) => [checkStep({ kind: 'truthy', subject: scope.expr(node.parts[0] as Node) }, node)],
  explicit_constructor_invocation: (node, scope) => {
    const callee = member(scope.expr(node.get('constructor')), 'constructor');
    return scope.evaluate(call(callee, scope.exprs(node.get('arguments').parts)), node);
  },
  method_declaration: localDefinition,
  constructor_declaration: localDefinition,
  class_declaration: localDefinition,
  record_declaration: localDefinition,
  enum_declaration: rules.nothing,
  interface_declaration: rules.nothing,
};
