import { BASE_RECEIVER, type Expr, RECEIVER, type Step } from '../../../model/code.js';
import { literal, member, nameExpr, operation } from '../../expressions.js';
import * as rules from '../../tree-sitter/expression-rules.js';
import type { ExprRule } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { parameterName, parametersOf, parameterType } from '../syntax/nodes.js';
import { creation, invocation, methodReference } from './calls.js';
import type { Scope } from './scope.js';
import { typeExpr } from './types.js';

type Rule = ExprRule<Scope>;

/** A lambda, or a method of a class that stands inside a method. */
export const functionOf: Rule = (node, scope) => {
  const given = node.child('parameters');
  const written = given?.type === 'identifier' ? [given] : parametersOf(node);
  for (const parameter of written) scope.declare(parameterName(parameter), parameterType(parameter), node.line);
  const parameters = written.map((parameter, position) => ({ name: parameterName(parameter), position }));
  const body = node.child('body');
  return { kind: 'function', parameters, body: scope.steps(body).map(returning(body)), line: node.line };
};

/** A lambda's expression is its result, unless it is a check. */
const returning =
  (body: Node | undefined) =>
  (step: Step): Step =>
    step.kind === 'evaluate' && !/^(block|constructor_body)$/.test(body?.type ?? '')
      ? { ...step, kind: 'return' }
      : step;

/** An assignment or a switch runs before the statement that holds it. */
const hoisting =
  (result: Rule): Rule =>
  (node, scope) => {
    const steps = scope.steps(node);
    scope.hoisted.push(...steps);
    return result(node, scope);
  };

const text: Rule = (node) => {
  if (!node.text.startsWith('"""')) return literal('string', rules.stringValue(node.text), node.line);
  const lines = node.text.slice(3, -3).split(/\r?\n/).slice(1);
  const margins = lines.filter((line, at) => line.trim() || at === lines.length - 1).map((line) => line.search(/\S|$/));
  const margin = margins.reduce((least, next) => Math.min(least, next), Infinity);
  return literal('string', rules.stringValue(`"${lines.map((line) => line.slice(margin)).join('\n')}"`), node.line);
};

const instanceTest: Rule = (node, scope) => {
  const value = scope.expr(node.get('left'));
  const [type, name] = [node.child('right'), node.child('name')];
  if (name) {
    scope.declare(name.text, type, node.line);
    scope.hoisted.push(...scope.assign(nameExpr(name.text, name.line), value, node));
  }
  return operation('instanceof', [value, type ? typeExpr(type) : scope.opaque(node.get('pattern'))], node.line);
};

const fieldAccess: Rule = (node, scope) => {
  const [object, { text: name, line }] = [scope.expr(node.get('object')), node.get('field')];
  if (name === RECEIVER) return operation('opaque', [object]);
  // `this.total` is `total`, where no local has the name.
  if (object.kind === 'name' && object.name === RECEIVER && !scope.isLocal(name)) return nameExpr(name, line);
  return name === 'length' ? operation('length', [object]) : member(object, name, line);
};

const each = (types: string, rule: Rule): Record<string, Rule> =>
  Object.fromEntries(types.split(' ').map((type) => [type, rule]));

export const EXPRESSIONS: Readonly<Record<string, Rule>> = {
  identifier: rules.identifier,
  this: (node) => nameExpr(RECEIVER, node.line),
  super: (node) => nameExpr(BASE_RECEIVER, node.line),
  ...each('true false', rules.constant('boolean')),
  null_literal: rules.constant('null'),
  ...each('decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal', rules.number),
  ...each('decimal_floating_point_literal hex_floating_point_literal', rules.number),
  string_literal: text,
  character_literal: rules.string,
  ...each('type_identifier scoped_type_identifier generic_type array_type integral_type', typeExpr),
  class_literal: (node): Expr => typeExpr(node.parts[0] as Node),
  field_access: fieldAccess,
  array_access: rules.index,
  method_invocation: invocation,
  object_creation_expression: creation,
  method_reference: methodReference,
  lambda_expression: functionOf,
  class_body: (node, scope) => ({ kind: 'function', parameters: [], body: scope.block(node.parts), line: node.line }),
  binary_expression: rules.binary,
  unary_expression: rules.unary,
  ternary_expression: rules.operationOf('conditional', 'condition', 'consequence', 'alternative'),
  instanceof_expression: instanceTest,
  cast_expression: rules.through('value'),
  ...each('array_initializer element_value_array_initializer', rules.listOfParts),
  array_creation_expression: (node, scope) =>
    node.child('value') ? scope.expr(node.get('value')) : scope.opaque(node),
  assignment_expression: hoisting(rules.through('left')),
  update_expression: hoisting((node, scope) => scope.opaque(node)),
  switch_expression: hoisting((node, scope) => scope.opaque(node)),
};
