import type { Argument, Entry, Expr, Parameter, Step } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { numberValue, stringPieces } from '../syntax/literals.js';
import type { Node } from '../syntax/nodes.js';
import { checkSteps } from '../testing/checks.js';
import { namedTypes } from './annotations.js';
import { type Call, callOf, dotted, list, literal, member, nameExpr, operation } from './build.js';
import { lowerCall, lowerIndex } from './calls.js';
import { type Scope, writtenAt } from './scope.js';

const COMPARISONS: Readonly<Record<string, string>> = { is: '==', 'is not': '!=', '<>': '!=' };

export function lower(written: Node, scope: Scope): Expr {
  const node = written.bare;
  if (node.type === 'identifier') return wildcardOr(nameExpr(scope.nameFor(node.text), node.line), scope);
  return scope.descend(
    () => lowerBare(node, scope),
    () => opaque(node, scope),
  );
}

export function lowerAll(nodes: readonly Node[], scope: Scope): Expr[] {
  return nodes.map((node) => lower(node, scope));
}

/** Stands for code that is nested too deeply. */
export function opaque(node: Node, scope: Scope): Expr {
  const used = node.find('identifier').filter(({ field }) => field !== 'attribute' && field !== 'name');
  return operation('opaque', lowerAll([...new Map(used.map((name) => [name.text, name])).values()], scope), node.line);
}

function lowerBare(node: Node, scope: Scope): Expr {
  const { line } = node;
  const parts = (): Expr[] => lowerAll(node.parts, scope);
  switch (node.type) {
    case 'attribute':
      return wildcardOr(member(lower(node.get('object'), scope), node.get('attribute').text, line), scope);
    case 'call':
      return writtenAt(lowerCall(plainCall(node, scope), scope), node);
    case 'subscript': {
      const keys = lowerAll(node.all('subscript'), scope);
      return lowerIndex(
        lower(node.get('value'), scope),
        keys.length === 1 ? (keys[0] as Expr) : list(keys, line),
        scope,
      );
    }
    case 'string':
    case 'concatenated_string':
      return string(node, scope);
    case 'integer':
    case 'float':
      return literal('number', numberValue(node), line);
    case 'true':
    case 'false':
      return literal('boolean', node.type, line);
    case 'none':
      return literal('null', 'null', line);
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
    case 'pattern_list':
    case 'tuple_pattern':
    case 'list_pattern':
      return writtenAt(list(parts(), line), node);
    case 'dictionary':
      return writtenAt({ kind: 'map', entries: node.parts.map((part) => entry(part, scope)), line }, node);
    case 'pair':
      return list(parts(), line);
    case 'list_splat':
    case 'dictionary_splat':
    case 'list_splat_pattern':
      return operation('spread', parts(), line);
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return operation('comprehension', lowerAll(node.parts.flatMap(comprehensionParts), scope), line);
    case 'binary_operator':
    case 'boolean_operator':
      return chain(node, scope);
    case 'comparison_operator':
      return scope.descend(
        () => comparison(node, scope),
        () => opaque(node, scope),
      );
    case 'not_operator':
      return operation('not', parts(), line);
    case 'unary_operator':
      return signed(node.get('operator').type, lower(node.get('argument'), scope));
    case 'conditional_expression': {
      const [then, condition, otherwise] = parts() as [Expr, Expr, Expr];
      return operation('conditional', [condition, then, otherwise], line);
    }
    case 'named_expression': {
      const target = lower(node.get('name'), scope);
      scope.hoisted.push({ kind: 'assign', targets: [target], value: lower(node.get('value'), scope), ...node.span });
      return target;
    }
    case 'lambda':
      return lambda(node, scope);
    case 'await':
      return Object.assign(lower(node.parts[0] as Node, scope), scope.testCode && { awaited: true });
    case 'as_pattern':
      return lower(node.parts[0] as Node, scope);
    case 'slice':
      // The colons stay in the operator, so that `x[1:]` differs from `x[:1]`.
      return operation(node.children.map((child) => (child.named ? '_' : ':')).join(''), parts(), line);
    default:
      return operation(node.type, parts(), line);
  }
}

function wildcardOr(expr: Expr, scope: Scope): Expr {
  const isAnything = scope.testCode && lastName(expr) === 'ANY' && /^mock(er)?\./.test(scope.qualified(expr));
  return isAnything ? operation('anything', [], expr.line) : expr;
}

/** A call as it is written, whatever it may mean. */
export function plainCall(node: Node, scope: Scope): Call {
  const callee = lower(node.get('function'), scope);
  // As in `equal = self.assertEqual`.
  const alias = scope.testCode && callee.kind === 'name' ? scope.locals.get(callee.name) : undefined;
  const written = node.get('arguments');
  const args = (written.type === 'argument_list' ? written.parts : [written]).map((part) => lowerArgument(part, scope));
  return { ...callOf(alias && /\.assert/.test(dotted(alias)) ? alias : callee, args), line: node.line };
}

export function lowerArgument(node: Node, scope: Scope): Argument {
  if (node.type !== 'keyword_argument') return { name: null, value: lower(node, scope) };
  return { name: node.get('name').text, value: lower(node.get('value'), scope) };
}

function entry(node: Node, scope: Scope): Entry {
  if (node.type !== 'pair') return { key: null, value: lower(node.parts[0] as Node, scope) };
  return { key: lower(node.get('key'), scope), value: lower(node.get('value'), scope) };
}

function comprehensionParts(node: Node): Node[] {
  if (node.type === 'for_in_clause') return node.all('right');
  return node.type === 'if_clause' ? node.parts : [node];
}

function string(node: Node, scope: Scope): Expr {
  const pieces = stringPieces(node);
  const parts = (pieces.length > 1 ? pieces.filter(Boolean) : pieces).flatMap((piece) => {
    if (typeof piece === 'string') return [literal('string', piece, node.line)];
    const nested = piece.child('format_specifier')?.parts ?? [];
    return lowerAll(
      [piece, ...nested].flatMap((field) => field.all('expression')),
      scope,
    );
  });
  return pieces.length > 1 ? operation('template', parts, node.line) : (parts[0] as Expr);
}

function signed(sign: string, value: Expr): Expr {
  if (sign === '~' || value.kind !== 'literal' || value.type !== 'number') return operation(sign, [value]);
  return sign === '-' ? { ...value, value: `-${value.value}`.replace('--', '') } : value;
}

/** `a + b + c` is one operation, however long. */
function chain(node: Node, scope: Scope): Expr {
  const operator = node.get('operator').type;
  const operands = [node.get('right')];
  let left = node.get('left').bare;
  for (; operator !== '**' && left.type === node.type && left.get('operator').type === operator; ) {
    operands.push(left.get('right'));
    left = left.get('left').bare;
  }
  return operation(operator, lowerAll([left, ...operands.reverse()], scope), node.line);
}

function comparison(node: Node, scope: Scope): Expr {
  const operands = lowerAll(node.parts, scope);
  const links = node.all('operators').map(({ type }, index) => {
    const pair = operands.slice(index, index + 2);
    return type === 'not in' ? operation('not', [operation('in', pair)]) : operation(COMPARISONS[type] ?? type, pair);
  });
  return links.length === 1 ? (links[0] as Expr) : operation('and', links);
}

function lambda(node: Node, scope: Scope): Expr {
  const parameters = lowerParameters(node.child('parameters')?.parts ?? [], scope);
  const written = node.get('body');
  const value = lower(written, scope);
  const checks = checkSteps(value, written, scope);
  const body: Step[] = checks.length > 0 ? checks : [{ kind: 'return', value, ...written.span }];
  return { kind: 'function', parameters, body, line: node.line };
}

export function parameterName(node: Node): string | undefined {
  return (node.child('name') ?? node.find('identifier')[0])?.text;
}

export function lowerParameters(nodes: readonly Node[], scope: Scope): Parameter[] {
  return nodes
    .filter((node) => !node.type.endsWith('_separator'))
    .map((node, position) => {
      const fallback = node.child('value');
      const types = namedTypes(node.child('type'));
      return {
        name: scope.nameFor(parameterName(node) ?? ''),
        position,
        ...(node.source.text[node.start] === '*' && { rest: true }),
        ...(fallback && { fallback: lower(fallback, scope) }),
        ...(types.length > 0 && { types }),
      };
    });
}

/** The calls in an annotation, such as `Depends(session)`, run although the rest of it does not. */
export function annotationCalls(annotated: Node, scope: Scope): Expr[] {
  return lowerAll(annotated.child('type')?.find('call') ?? [], scope);
}
