// `Option` and `Result` leave as little trace as they can, so that all ways to check one are the same claim:
//   assert_eq!(f(), Ok(1))   assert_eq!(f().unwrap(), 1)   assert_eq!(f()?, 1)   all say   f() == 1
//   assert_eq!(f(), Err(e))  assert_eq!(f().unwrap_err(), e)                     both say  f().err == e
import type { Expr } from '../../../model/code.js';
import { call, dotted, literal, member, operation, stringOf } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Scope } from './scope.js';

export const SPAWNS = /\bCommand::new\b|\bcargo_bin|CARGO_BIN_EXE|\bTestCases::new\b/;
const SEARCHES = /^(contains|contains_key|starts_with|ends_with)$/;

export const errorOf = (result: Expr): Expr => member(result, 'err');
export const isPresent = (value: Expr): Expr => operation('!=', [value, literal('null', 'null', value.line)]);
export const isAbsent = (value: Expr): Expr => operation('==', [value, literal('null', 'null', value.line)]);

/** Methods that take no argument. */
const QUERIES: Readonly<Record<string, (receiver: Expr) => Expr>> = {
  unwrap: (receiver) => receiver,
  ok: (receiver) => receiver,
  as_ref: (receiver) => receiver,
  as_deref: (receiver) => receiver,
  as_slice: (receiver) => receiver,
  unwrap_err: errorOf,
  err: errorOf,
  is_err: errorOf,
  is_ok: isPresent,
  is_some: isPresent,
  is_none: isAbsent,
  len: (receiver) => operation('length', [receiver]),
  is_empty: (receiver) => operation('==', [operation('length', [receiver]), literal('number', '0', receiver.line)]),
};

/** The method of a call such as `value.name(..)`; empty for any other node. */
export function methodOf(node: Node): string {
  const callee = node.type === 'call_expression' ? node.get('function') : undefined;
  return (callee?.child('field') ?? callee?.child('function')?.child('field'))?.text ?? '';
}

/** A parser may have an `expect` of its own, which takes no message. */
export function unwraps(node: Node): boolean {
  const [method, given] = [methodOf(node), node.child('arguments')?.text ?? ''];
  if (/^expect(_err)?$/.test(method)) return /^\(\s*(r#*"|"|&format!)/.test(given);
  return node.type === 'try_expression' || (/^unwrap(_err)?$/.test(method) && given === '()');
}

export function callExpr(node: Node, scope: Scope): Expr {
  const callee = scope.expr(node.get('function'));
  const method = methodOf(node);
  if (callee.kind === 'member' && unwraps(node))
    return method.endsWith('_err') ? errorOf(callee.object) : callee.object;
  const given = scope.exprs(node.get('arguments').parts);
  const [first] = given;
  if (method && callee.kind === 'member') {
    const { object } = callee;
    if (!first && Object.hasOwn(QUERIES, method)) return QUERIES[method]?.(object) ?? object;
    if (/^to_(string|owned)$/.test(method) && stringOf(object) !== undefined) return object;
    if (/^(iter|into_iter|to_vec)$/.test(method) && scope.follow(object).kind === 'list') return object;
    return call(callee, given, SEARCHES.test(method));
  }
  const path = dotted(callee);
  if (first && (/^(Some|Ok)$/.test(path) || (path === 'String.from' && stringOf(first) !== undefined))) return first;
  if (SPAWNS.test(node.get('function').text)) return operation('spawn', given, node.line);
  if (scope.place.testCode && isGeneratedMock(path, scope)) return operation('mock', given, node.line);
  return call(callee, given);
}

/** mockall names its mock of `Store` `MockStore`. One that is written by hand is ordinary code. */
function isGeneratedMock(path: string, { place }: Scope): boolean {
  const type = /\b(Mock[A-Z]\w*)\.(new|default)$/.exec(path)?.[1];
  const { text } = place.file.source;
  return type !== undefined && !text.includes(`struct ${type}`) && /\.expect_\w+\(\)/.test(text);
}
