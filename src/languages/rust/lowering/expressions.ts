import type { Argument, Expr } from '../../../model/code.js';
import { list, literal, member, operation } from '../../expressions.js';
import * as shared from '../../tree-sitter/expression-rules.js';
import type { ExprRule } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { tokensIn } from '../syntax/macros.js';
import { callExpr } from './calls.js';
import { macroExpr } from './macros.js';
import { pathExpr } from './paths.js';
import { bind, conditionOf, parametersOf } from './patterns.js';
import type { Scope } from './scope.js';

type Rule = ExprRule<Scope>;

export function textOfLiteral(written: string): string {
  const quoted = written.slice(written.search(/["']/)).replace(/#+$/, '').replaceAll('\r\n', '\n');
  return /^[bc]?r/.test(written) ? quoted.slice(1, -1) : shared.stringValue(quoted.replace(/\\\n\s*/g, ''));
}

const text: Rule = (node) => literal('string', textOfLiteral(node.text), node.line);
const hoisted: Rule = (node, scope) => scope.hoist(node);

const field: Rule = (node, scope) => {
  const [object, name] = [scope.expr(node.get('value')), node.get('field')];
  if (name.type !== 'integer_literal') return member(object, name.text.replace(/^r#/, ''), name.line);
  return { kind: 'index', object, key: scope.expr(name), line: node.line };
};

const array: Rule = (node, scope) =>
  node.child('length') ? operation('repeat', scope.exprs(node.parts), node.line) : shared.listOfParts(node, scope);

const range: Rule = (node, scope) =>
  operation(
    `range${node.children.map((child) => (child.named ? '_' : child.type)).join('')}`,
    scope.exprs(node.parts),
    node.line,
  );

const construction: Rule = (node, scope) => ({
  kind: 'call',
  callee: pathExpr(node.get('name'), scope),
  args: node.get('body').parts.map((part): Argument => {
    const value = scope.expr(part.parts.at(-1) as Node);
    if (part.type === 'base_field_initializer') return { name: null, value: operation('spread', [value]) };
    return { name: (part.child('field') ?? part).text, value };
  }),
  line: node.line,
});

const closure: Rule = (node, scope) => ({
  kind: 'function',
  parameters: parametersOf(node.get('parameters'), scope),
  body: scope.bodyOf(node.get('body'), true),
  line: node.line,
});

const deferredBlock: Rule = (node, scope) => ({
  kind: 'function',
  parameters: [],
  body: scope.bodyOf(node.parts[0] as Node, true),
  line: node.line,
});

/** With one expression in each arm, it is a choice between values. */
const ifValue: Rule = (node, scope) => {
  const arms = [node.get('consequence'), node.child('alternative')?.parts[0]];
  const values = arms.flatMap((arm) => (arm?.type === 'block' && arm.parts.length === 1 ? arm.parts : []));
  const isPlain = values.length === 2 && !values.some(({ type }) => /statement|macro|return|break|continue/.test(type));
  return isPlain
    ? operation('conditional', scope.exprs([node.get('condition'), ...values]), node.line)
    : scope.hoist(node);
};

const letCondition: Rule = (node, scope) => {
  const value = scope.expr(node.get('value'));
  scope.hoisted.push(...bind(node.get('pattern'), value, scope));
  return conditionOf(node.get('pattern'), value, scope);
};

/** An argument that is no expression. That of an inline snapshot is its text. */
const tokens: Rule = (node, scope): Expr => {
  const [sign, content] = node.text.startsWith('@') ? tokensIn(node.source, node) : [];
  return sign && content ? literal('string', textOfLiteral(content.text), node.line) : scope.opaque(node);
};

export const EXPRESSIONS: Readonly<Record<string, Rule>> = {
  identifier: (node, scope) => pathExpr(node, scope),
  scoped_identifier: (node, scope) => pathExpr(node, scope),
  self: shared.identifier,
  integer_literal: shared.number,
  float_literal: shared.number,
  negative_literal: shared.unary,
  boolean_literal: shared.constant('boolean'),
  string_literal: text,
  raw_string_literal: text,
  char_literal: text,
  unit_expression: (node) => list([], node.line),
  binary_expression: shared.binary,
  unary_expression: shared.unary,
  reference_expression: shared.through('value'),
  type_cast_expression: shared.through('value'),
  generic_function: shared.through('function'),
  try_expression: shared.through(),
  await_expression: (node, scope) => ({ ...shared.through()(node, scope), awaited: true }),
  field_expression: field,
  index_expression: shared.index,
  tuple_expression: shared.listOfParts,
  array_expression: array,
  range_expression: range,
  struct_expression: construction,
  call_expression: (node, scope) => callExpr(node, scope),
  macro_invocation: (node, scope) => macroExpr(node, scope),
  token_tree: tokens,
  closure_expression: closure,
  async_block: deferredBlock,
  if_expression: ifValue,
  let_condition: letCondition,
  let_chain: (node, scope) => operation('and', scope.exprs(node.parts), node.line),
  block: hoisted,
  unsafe_block: hoisted,
  const_block: hoisted,
  match_expression: hoisted,
  loop_expression: hoisted,
  while_expression: hoisted,
  for_expression: hoisted,
};
