import type { Expr } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { call, dotted, list, member, nameExpr, operation, stringOf } from '../../expressions.js';
import type { ExprRule } from '../../tree-sitter/lowering.js';
import { mockValue } from '../testing/mocks.js';
import type { Scope } from './scope.js';
import { typeExpr } from './types.js';

export const DYNAMIC_HINT =
  /get(Declared)?(Method|Field|Constructor)|forName|loadClass|ServiceLoader|ProcessBuilder|\.exec\(/;

const LISTS =
  /^((List|Set|ImmutableList|ImmutableSet|Arguments)\.of|(Arrays\.)?asList|(Arguments\.)?arguments|(Collections\.)?(singleton|singletonList|emptyList|emptySet))$/;
const FINDS_PART = /^(contains|containsKey|startsWith|endsWith|matches)$/;

export const invocation: ExprRule<Scope> = (node, scope) => {
  const { text: name, line } = node.get('name');
  const [object] = scope.exprs(node.all('object'));
  const args = scope.exprs(node.get('arguments').parts);
  const callee = object ? member(object, name, line) : nameExpr(name, line);
  if (LISTS.test(dotted(callee)) && (object || !scope.file.declaresMethod(name))) return list(args, node.line);
  const sides = object && name === 'equals' && args.length === 1 ? [object, ...args] : [];
  if (sides.some((side) => stringOf(side) !== undefined)) return operation('==', sides, node.line);
  const lowered = call(callee, args, FINDS_PART.test(name));
  return (scope.file.options.testCode && mockValue(lowered, scope)) || dynamicUse(name, object, args) || lowered;
};

function dynamicUse(name: string, object: Expr | undefined, args: readonly Expr[]): Expr | undefined {
  if (!object) return undefined;
  if (/^get(Declared)?(Method|Field)s?$/.test(name)) return operation('lookup', [object, ...args.slice(0, 1)]);
  if (/^(Class\.forName|ServiceLoader\.load)$|\.loadClass$/.test(`${lastName(object)}.${name}`))
    return operation('load', args, object.line);
  return name === 'exec' && lastName(object) === 'getRuntime' ? operation('spawn', args, object.line) : undefined;
}

/** The body of an anonymous class is one more argument. */
export const creation: ExprRule<Scope> = (node, scope) => {
  const type = typeExpr(node.get('type'));
  const args = scope.exprs([...node.get('arguments').parts, ...node.parts.filter(({ type }) => type === 'class_body')]);
  if (lastName(type) === 'ProcessBuilder') return operation('spawn', args, node.line);
  // In `outer.new Inner()`, the first part makes the outer object.
  const [outer] = node.children[0]?.named ? scope.exprs(node.parts.slice(0, 1)) : [];
  return call(outer ? member(outer, lastName(type)) : type, args);
};

export const methodReference: ExprRule<Scope> = (node, scope) => {
  const [owner, name] = node.parts;
  const object = scope.expr(owner ?? node);
  return name ? member(object, name.text) : object;
};
