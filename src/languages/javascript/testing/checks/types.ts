import type { Expr } from '../../../../model/code.js';
import { type Context, literal, operation } from '../../lowering/context.js';
import { lowerAll } from '../../lowering/expressions.js';
import { findAll, isCall, type Node, textOf } from '../../syntax/nodes.js';
import { argumentsOf, isCalled, type Link } from '../chain.js';
import type { Claim, Site } from './site.js';

/** A type as a value that can only be compared. It uses the values that it names with `typeof`. */
export function typeExpr(type: Node, context: Context): Expr {
  const queried = findAll(type, (node) => node.type === 'TSTypeQuery').map((query) => query.exprName);
  const text = textOf(type, context.scope.source.text)
    .replace(/[\s;,]+/g, '')
    .replaceAll('"', "'");
  return operation(type, `type ${text}`, lowerAll(queried, context));
}

function typeArgument(link: Link | undefined, context: Context): Expr | undefined {
  const call = link?.calls[0]?.node;
  const type = isCall(call) ? call.typeParameters?.params[0] : undefined;
  return type && typeExpr(type, context);
}

/** `expectTypeOf(value).toEqualTypeOf<T>()`, `assertType<T>(value)` and their kin. */
export function typeClaim({ node, chain, context, use }: Site): Claim | undefined {
  const [root, ...words] = chain.links;
  if (!root || !isCalled(root) || chain.origin === 'helper') return undefined;
  const isChain = root.name === 'expectTypeOf';
  const isSingle =
    /^(assertType|expect(Not)?(Type|Assignable))$/.test(root.name) ||
    (root.name === 'assert' && typeArgument(root, context) !== undefined) ||
    (chain.module === 'tsd' && root.name.startsWith('expect'));
  if (!isChain && (!isSingle || words.length > 0)) return undefined;
  const own = typeArgument(root, context);
  const subject = lowerAll(argumentsOf(root), context)[0] ?? own ?? null;
  if (!isChain) return { kind: 'type', subject, expected: own ?? null, negated: root.name.includes('Not') };

  const matcher = words.at(-1);
  const expected =
    typeArgument(matcher, context) ??
    lowerAll(argumentsOf(matcher), context)[0] ??
    literal(node, 'string', matcher?.name ?? '');
  // `expectTypeOf<T>(value)` already demands that the value is a `T`.
  if (!matcher && own && argumentsOf(root).length > 0) return { kind: 'type', subject, expected: own };
  const defect = matcher ? 'not-called' : 'no-matcher';
  const negated = words.some(({ name }) => name === 'not');
  return { kind: 'type', subject, expected, negated, ...(use.alone && !isCalled(matcher) && { defect }) };
}
