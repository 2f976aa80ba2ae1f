import type { Expr, Parameter, Step } from '../../../model/code.js';
import { call, list, literal, member, nameExpr, operation } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { heldType } from '../syntax/types.js';
import { errorOf, isAbsent, isPresent } from './calls.js';
import { pathExpr } from './paths.js';
import type { Scope } from './scope.js';

const partsOf = (pattern: Node): Node[] =>
  pattern.children.filter(
    ({ type, field, named }) => (named || type === '_') && !field && type !== 'mutable_specifier',
  );

/** Without `&`, `ref`, `mut` and `name @`. */
function plain(pattern: Node): Node {
  const wraps = /^(reference|ref|mut|captured|match)_pattern$/.test(pattern.type);
  return wraps ? plain(partsOf(pattern).at(-1) as Node) : pattern;
}

/** Constants and variants are written with a capital, and variables are not. */
const isVariable = ({ type, text }: Node): boolean =>
  /^(shorthand_field_)?identifier$/.test(type) && !/^[A-Z]/.test(text);

const variantOf = (pattern: Node): string => (pattern.type === 'tuple_struct_pattern' ? pattern.get('type').text : '');

function matchesAnything(written: Node): boolean {
  const pattern = plain(written);
  if (pattern.type === 'tuple_pattern') return partsOf(pattern).every(matchesAnything);
  return pattern.type === '_' || pattern.type === 'remaining_field_pattern' || isVariable(pattern);
}

/** The value that a pattern stands for, with a wildcard for each variable. */
function expectedBy(written: Node, scope: Scope): Expr {
  const pattern = plain(written);
  const { type, line } = pattern;
  if (matchesAnything(pattern)) return operation('anything', [], line);
  if (type === 'struct_pattern') {
    const args = pattern.parts
      .filter((field) => field.child('pattern'))
      .map((field) => ({ name: field.get('name').text, value: expectedBy(field.get('pattern'), scope) }));
    return { kind: 'call', callee: pathExpr(pattern.get('type'), scope), args, line };
  }
  if (!/^(tuple|tuple_struct|slice|or)_pattern$/.test(type)) return scope.expr(pattern);
  const parts = partsOf(pattern).map((part) => expectedBy(part, scope));
  if (/^(Some|Ok)$/.test(variantOf(pattern)) && parts[0]) return parts[0];
  if (type === 'tuple_struct_pattern') return call(pathExpr(pattern.get('type'), scope), parts);
  return type === 'or_pattern' ? operation('matching', parts, line) : list(parts, line);
}

/** Whether the value fits the pattern, and its guard holds. */
export function conditionOf(written: Node, value: Expr, scope: Scope): Expr {
  const guard = written.child('condition');
  const fits = fitOf(plain(written), value, scope);
  if (!guard) return fits;
  scope.hoisted.push(...bind(written, value, scope));
  return matchesAnything(written) ? scope.expr(guard) : operation('and', [fits, scope.expr(guard)]);
}

function fitOf(pattern: Node, value: Expr, scope: Scope): Expr {
  const [variant, parts] = [variantOf(pattern), partsOf(pattern)];
  const [inner] = parts;
  if (pattern.text === 'None') return isAbsent(value);
  if (pattern.type === 'or_pattern')
    return operation(
      'or',
      parts.map((part) => fitOf(plain(part), value, scope)),
    );
  if (!inner || !/^(Some|Ok|Err)$/.test(variant)) return operation('==', [value, expectedBy(pattern, scope)]);
  if (matchesAnything(inner)) return variant === 'Err' ? errorOf(value) : isPresent(value);
  return fitOf(plain(inner), variant === 'Err' ? errorOf(value) : value, scope);
}

/** Each variable of a pattern, with the part of the value that it gets. */
function bindingsOf(written: Node, value: Expr): [Node, Expr][] {
  const pattern = plain(written);
  const captured = written.type === 'captured_pattern' ? bindingsOf(written.parts[0] as Node, value) : [];
  if (isVariable(pattern)) return [...captured, [pattern, value]];
  const variant = variantOf(pattern);
  const inner = partsOf(pattern).flatMap((part, index): [Node, Expr][] => {
    if (part.type === 'field_pattern')
      return bindingsOf(part.child('pattern') ?? part.get('name'), member(value, part.get('name').text));
    if (/^(Some|Ok)$/.test(variant) || pattern.type === 'or_pattern') return bindingsOf(part, value);
    const key = literal('number', String(index), value.line);
    const item =
      value.kind === 'list' && value.items.length === partsOf(pattern).length ? value.items[index] : undefined;
    return bindingsOf(
      part,
      variant === 'Err' ? errorOf(value) : (item ?? { kind: 'index', object: value, key, line: value.line }),
    );
  });
  return pattern.type.endsWith('_pattern') ? [...captured, ...inner] : captured;
}

export function bind(pattern: Node, value: Expr, scope: Scope, statement = pattern): Step[] {
  return bindingsOf(pattern, value).flatMap(([name, part]) => scope.assign(pathExpr(name, scope), part, statement));
}

const variablesIn = (pattern: Node): Node[] => bindingsOf(pattern, list([], 0)).map(([name]) => name);

/** The target of a loop, which unpacks a tuple by position. */
export function targetOf(written: Node, scope: Scope): Expr {
  const pattern = plain(written);
  if (pattern.type === 'tuple_pattern')
    return list(
      partsOf(pattern).map((part) => targetOf(part, scope)),
      pattern.line,
    );
  if (isVariable(pattern) || pattern.type === '_') return nameExpr(pattern.text, pattern.line);
  return operation(
    'opaque',
    variablesIn(pattern).map((name) => pathExpr(name, scope)),
    pattern.line,
  );
}

export function parametersOf(written: Node, scope: Scope): Parameter[] {
  return written.children
    .filter(({ type, named }) => (named || type === '_') && type !== 'self_parameter')
    .filter((parameter) => parameter.child('pattern')?.type !== 'self')
    .flatMap((parameter, position) => {
      const pattern = plain(parameter.child('pattern') ?? parameter);
      const types = parameter.type === 'parameter' ? [pathExpr(heldType(parameter.get('type')), scope)] : [];
      if (isVariable(pattern)) return [{ name: pattern.text, position, types }];
      return variablesIn(pattern).map(({ text }): Parameter => ({ name: text, position, key: text }));
    });
}
