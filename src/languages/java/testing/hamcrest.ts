import type { Expr } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { literal, member, stringOf, values } from '../../expressions.js';
import { byName } from '../../patterns.js';
import { holds, unknownClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';
import {
  asked,
  type Claim,
  compares,
  equal,
  hasEach,
  hasExactly,
  isAmong,
  isClose,
  isEmpty,
  isNull,
  not,
  ofPart,
  type Reader,
  sizeOf,
} from './claim.js';

/** `is(3)` takes a value, and `is(greaterThan(2))` a matcher. */
const valueOrMatcher: Reader = (subject, [inner], scope) =>
  inner && (isMatcher(inner, scope) ? hamcrestClaims(subject, inner, scope) : equal(subject, [inner], scope));

const negation: Reader = (subject, given, scope) =>
  [valueOrMatcher(subject, given, scope)].flat().length === 1 ? not(valueOrMatcher)(subject, given, scope) : undefined;

const MATCHERS: ReadonlyMap<string, Reader> = byName<Reader>({
  is: valueOrMatcher,
  not: negation,
  allOf: (subject, given, scope) => given.flatMap((inner) => hamcrestClaims(subject, inner, scope)),
  'equalTo equalToObject sameInstance theInstance comparesEqualTo': equal,
  nullValue: isNull,
  notNullValue: not(isNull),
  anything: ({ line }) => holds(literal('boolean', 'true', line)),
  'instanceOf isA': compares('instanceof'),
  greaterThan: compares('>'),
  greaterThanOrEqualTo: compares('>='),
  lessThan: compares('<'),
  lessThanOrEqualTo: compares('<='),
  closeTo: isClose,
  'containsString startsWith endsWith matchesPattern matchesRegex hasItem hasItems hasKey hasItemInArray': hasEach,
  'contains containsInAnyOrder arrayContaining arrayContainingInAnyOrder': hasExactly,
  'oneOf isOneOf': isAmong,
  'empty emptyString isEmptyString emptyArray emptyIterable anEmptyMap': isEmpty,
  'hasSize arrayWithSize iterableWithSize aMapWithSize hasLength': ofPart(sizeOf, valueOrMatcher),
  hasToString: ofPart((subject) => asked(subject, 'toString'), valueOrMatcher),
  hasEntry: (subject, [key, ...value], scope) => key && valueOrMatcher(asked(subject, 'get', key), value, scope),
  hasProperty: (subject, [name, ...value], scope) =>
    valueOrMatcher(member(subject, stringOf(name) ?? ''), value, scope),
});

function isMatcher(expr: Expr, scope: Scope): boolean {
  if (expr.kind !== 'call') return /Matcher/.test(scope.typeNameOf(expr));
  const owners = scope.ownersOf(expr.callee);
  return (
    /hamcrest/.test(owners) && (MATCHERS.has(lastName(expr)) || expr.callee.kind === 'name' || !owners.includes(' '))
  );
}

export function hamcrestClaims(subject: Expr, matcher: Expr, scope: Scope): Claim[] {
  const read = matcher.kind === 'call' && isMatcher(matcher, scope) ? MATCHERS.get(lastName(matcher)) : undefined;
  const claims = matcher.kind === 'call' ? read?.(subject, values(matcher), scope) : undefined;
  return [claims ?? unknownClaim([subject, matcher], subject.line)].flat();
}
