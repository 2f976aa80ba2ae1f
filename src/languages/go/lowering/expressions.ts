import type { Expr, ExprOf, Parameter } from '../../../model/code.js';
import { list, literal, operation } from '../../expressions.js';
import * as shared from '../../tree-sitter/expression-rules.js';
import type { ExprRule } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { BASIC_TYPES } from '../builtins.js';
import { fieldsOf, plainType, textValue } from '../syntax/nodes.js';
import { comparison } from '../testing/comparisons.js';
import { lowerCall } from './calls.js';
import { compositeLiteral } from './literals.js';
import type { Scope } from './scope.js';

const HANDLE_TYPE = /^\*?(testing\.(T|B|F|TB)|(\w+\.)?(Testing(T|B|TB)|TB|CollectT))$/;

const text: ExprRule = (node) => literal('string', textValue(node), node.line);

/** What has the address of a variable may change it. */
const unary: ExprRule<Scope> = (node, scope) => {
  const value = shared.unary(node, scope);
  if (node.ofType('&') && value.kind === 'name' && scope.follow(value).kind === 'literal')
    scope.hoisted.push(...scope.assign(value, list([], node.line), node));
  return value;
};

export const EXPRESSIONS: Readonly<Record<string, ExprRule<Scope>>> = {
  identifier: shared.identifier,
  type_identifier: shared.identifier,
  package_identifier: shared.identifier,
  blank_identifier: shared.identifier,
  iota: shared.identifier,
  true: shared.constant('boolean'),
  false: shared.constant('boolean'),
  nil: shared.constant('null', 'null'),
  int_literal: shared.number,
  float_literal: shared.number,
  imaginary_literal: shared.constant('number'),
  rune_literal: shared.string,
  interpreted_string_literal: text,
  raw_string_literal: text,
  composite_literal: (node, scope) => compositeLiteral(node, scope),
  func_literal: lowerFunction,
  unary_expression: unary,
  binary_expression: (node, scope) => {
    const value = shared.binary(node, scope);
    return scope.module.knowsTests() ? comparison(value, scope) : value;
  },
  selector_expression: shared.memberOf('operand', 'field'),
  qualified_type: shared.memberOf('package', 'name'),
  index_expression: shared.index,
  slice_expression: (node, scope) => {
    const bounds = ['start', 'end'].map(
      (field) => scope.exprs(node.all(field))[0] ?? literal('null', 'null', node.line),
    );
    return { kind: 'index', object: scope.expr(node.get('operand')), key: operation(':', bounds), line: node.line };
  },
  call_expression: (node, scope) => lowerCall(node, scope),
  variadic_argument: (node, scope) => operation('spread', scope.exprs(node.parts), node.line),
  expression_list: shared.listOfParts,
  type_assertion_expression: shared.through('operand'),
  // The grammar cannot tell `Map[int](items)` from a conversion.
  type_conversion_expression: (node, scope) => {
    const value = scope.expr(node.get('operand'));
    if (node.get('type').type !== 'generic_type') return value;
    return { kind: 'call', callee: scope.expr(node.get('type')), args: [{ name: null, value }], line: node.line };
  },
  type_instantiation_expression: shared.through('type'),
  generic_type: shared.through('type'),
  pointer_type: shared.through(),
};

/** None for a type that has no methods of the repository's. */
export function namedTypes(type: Node | undefined, scope: Scope): Expr[] {
  const plain = type && plainType(type);
  if (!plain || !/^(type_identifier|qualified_type)$/.test(plain.type)) return [];
  return BASIC_TYPES.has(plain.text) && plain.text !== 'bool' ? [] : [scope.expr(plain)];
}

/** A declared function, a method or a literal. */
export function lowerFunction(node: Node, scope: Scope): ExprOf<'function'> {
  const { receiver, deferred } = scope;
  const parameters = fieldsOf(node.get('parameters')).map(({ name, type, declaration }, position): Parameter => {
    if (name === receiver) scope.receiver = null;
    if (HANDLE_TYPE.test(type.text)) scope.handles.add(name);
    const own = scope.name(name, node.line) as ExprOf<'name'>;
    scope.locals.set(own.name, own);
    const rest = declaration.type.startsWith('variadic');
    return { name: own.name, position, ...(rest ? { rest } : { types: namedTypes(type, scope) }) };
  });
  scope.deferred = [];
  const steps = scope.steps(node.child('body'));
  const end = steps.at(-1)?.kind === 'return' ? steps.length - 1 : steps.length;
  const body = [...steps.slice(0, end), ...scope.deferred, ...steps.slice(end)];
  Object.assign(scope, { receiver, deferred });
  return { kind: 'function', parameters, body, line: node.line };
}
