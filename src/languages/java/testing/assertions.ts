// The assertion methods of JUnit 3, 4 and 5 and of TestNG.
import type { Expr } from '../../../model/code.js';
import { lastName, someExpr } from '../../../model/walk.js';
import { isNull as isNullLiteral, stringOf } from '../../expressions.js';
import { byName } from '../../patterns.js';
import type { Scope } from '../lowering/scope.js';
import type { Link } from './chain.js';
import { type Claim, compares, equal, isClose, isNull, isTrue, not, type Reader } from './claim.js';
import { hamcrestClaims } from './hamcrest.js';

const UNARY = byName<Reader>({
  assertTrue: isTrue,
  assertFalse: not(isTrue),
  assertNull: isNull,
  assertNotNull: not(isNull),
});

const BINARY = byName<Reader>({
  'assertEquals assertArrayEquals assertIterableEquals assertSame assertEqualsDeep': equal,
  'assertNotEquals assertNotSame': not(equal),
  assertInstanceOf: compares('instanceof'),
});

const LIBRARY = /\b(junit|testng|hamcrest)\b/;

/** A name that the file does not import is inherited, as from `TestCase`. */
export function isFromFramework({ call }: Link, scope: Scope): boolean {
  const owners = scope.ownersOf(call.callee);
  return LIBRARY.test(owners) || (call.callee.kind === 'name' && owners === '');
}

export function assertionClaims(link: Link, scope: Scope): Claim | Claim[] | undefined {
  const { name, given, call } = link;
  const owners = scope.ownersOf(call.callee);
  if (name === 'fail' && (isFromFramework(link, scope) || /assertj/.test(owners)))
    return { kind: 'fail', subject: null };
  if (!isFromFramework(link, scope)) return undefined;
  const [matcher, actual] = given.toReversed();
  if (name === 'assertThat' && matcher && actual)
    return stringOf(actual) !== undefined &&
      !/Matcher/.test(scope.typeNameOf(matcher)) &&
      !isMatcherCall(matcher, scope)
      ? isTrue(matcher, [], scope)
      : hamcrestClaims(actual, matcher, scope);

  const isTestNg = /testng\.(Assert|asserts\.\w+)\b/.test(owners);
  const messageIsLast = isTestNg || /jupiter/.test(owners);
  const unary = UNARY.get(name);
  const only = messageIsLast ? given[0] : given.at(-1);
  if (unary && only) return unary(only, [], scope);

  const binary = BINARY.get(name);
  const startsWithMessage = !messageIsLast && given.length > 2 && (given.length > 3 || !endsInMargin(given, scope));
  const [first, second, third] = given.slice(startsWithMessage ? 1 : 0);
  if (!binary || !first || !second) return undefined;
  const [subject, expected] = isTestNg ? [first, second] : [second, first];
  const hasMargin = third && (!messageIsLast || isMargin(third, scope));
  return hasMargin && binary === equal
    ? isClose(subject, [expected, third], scope)
    : binary(subject, [expected], scope);
}

function isMatcherCall(expr: Expr, scope: Scope): boolean {
  return expr.kind === 'call' && (expr.callee.kind === 'name' || /Matchers/.test(scope.ownersOf(expr.callee)));
}

/**
 * JUnit 4 takes three arguments in two senses:
 *   assertEquals("the share", 2, share())      assertEquals(2.5, share(), DELTA)
 */
function endsInMargin([first, , third]: readonly Expr[], scope: Scope): boolean {
  if (!first || !third) return false;
  const isText =
    isNullLiteral(first) ||
    scope.typeNameOf(first) === 'String' ||
    /^(toString|format)$|message$|^msg$/i.test(lastName(first)) ||
    (first.kind !== 'call' && someExpr(first, (part) => stringOf(part) !== undefined));
  return !isText && isMargin(third, scope);
}

function isMargin(expr: Expr, scope: Scope): boolean {
  const value = scope.constant(expr);
  return (
    (value.kind === 'literal' && value.type === 'number') ||
    /^(double|float)$/.test(scope.typeNameOf(expr)) ||
    /delta|eps|tol|precision|accuracy|margin/i.test(lastName(expr))
  );
}
