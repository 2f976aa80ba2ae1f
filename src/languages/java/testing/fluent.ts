// The chains of AssertJ and Truth, and the expectations of Spring's MockMvc.
import type { Expr, Step } from '../../../model/code.js';
import { printExpr } from '../../../model/print.js';
import { call, member, nameExpr } from '../../expressions.js';
import { byName } from '../../patterns.js';
import type { Node } from '../../tree-sitter/node.js';
import { unknownClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';
import { THIS_FILE } from '../outline/file.js';
import { type Link, linksOf } from './chain.js';
import {
  asked,
  type Claim,
  checkStep,
  compares,
  equal,
  hasEach,
  hasEntry,
  hasExactly,
  isAmong,
  isClose,
  isEmpty,
  isNull,
  isTrue,
  isValue,
  not,
  ofPart,
  type Reader,
  sizeOf,
} from './claim.js';
import { thrownAt, throwsStep } from './exceptions.js';

const messageOf = (error: Expr): Expr => asked(error, 'getMessage');
const isPresent = ofPart((optional) => asked(optional, 'isPresent'), isTrue);

const MATCHERS = byName<Reader>({
  'isEqualTo isSameAs isSameInstanceAs isEqualByComparingTo containsExactlyElementsOf': (subject, given, scope) =>
    (given.length > 1 && scope.nodeOf(given[1] as Expr)?.text.match(/offset|within/) ? isClose : equal)(
      subject,
      given,
      scope,
    ),
  'isNotEqualTo isNotSameAs isNotSameInstanceAs': not(equal),
  isNull,
  isNotNull: not(isNull),
  isTrue,
  isFalse: not(isTrue),
  isZero: isValue('number', '0'),
  isOne: isValue('number', '1'),
  isNotZero: isValue('number', '0', '!='),
  isPositive: isValue('number', '0', '>'),
  isNegative: isValue('number', '0', '<'),
  isNotNegative: isValue('number', '0', '>='),
  'isGreaterThan isAfter': compares('>'),
  'isGreaterThanOrEqualTo isAtLeast isAfterOrEqualTo': compares('>='),
  'isLessThan isBefore': compares('<'),
  'isLessThanOrEqualTo isAtMost isBeforeOrEqualTo': compares('<='),
  isBetween: (subject, [low, high], scope) =>
    low &&
    high &&
    [compares('>=')(subject, [low], scope), compares('<=')(subject, [high], scope)].flatMap((one) => one ?? []),
  isCloseTo: isClose,
  'isInstanceOf isExactlyInstanceOf': compares('instanceof'),
  isNotInstanceOf: not(compares('instanceof')),
  isEmpty,
  'isNotEmpty isNotBlank': not(isEmpty),
  isPresent,
  'isNotPresent isAbsent': not(isPresent),
  hasValue: ofPart((optional) => asked(optional, 'get'), equal),
  hasSize: ofPart(sizeOf, equal),
  hasSizeGreaterThan: ofPart(sizeOf, compares('>')),
  hasSizeGreaterThanOrEqualTo: ofPart(sizeOf, compares('>=')),
  hasSizeLessThan: ofPart(sizeOf, compares('<')),
  'contains containsKey containsKeys containsAtLeast startsWith endsWith containsPattern containsMatch': hasEach,
  'doesNotContain doesNotContainKey doesNotContainKeys': not(hasEach),
  'containsExactly containsExactlyInAnyOrder containsOnly': hasExactly,
  containsEntry: hasEntry,
  'isIn isAnyOf': isAmong,
  hasToString: ofPart((value) => asked(value, 'toString'), equal),
  hasMessage: ofPart(messageOf, equal),
  'hasMessageContaining hasMessageStartingWith hasMessageEndingWith hasMessageMatching': ofPart(messageOf, hasEach),
});

/** Links that check nothing and keep the subject. */
const SETTINGS =
  /^(as([A-Z]\w*)?|describedAs|with(FailMessage|Representation)|overriding\w+|using\w+|ignoring\w+|comparing\w+|inOrder)$/;
/** Links that go on with a part of the subject. */
const NAVIGATION =
  /^(extracting|flatExtracting|map|filteredOn|first|last|element|get|size|cause|rootCause|hasMessageThat)$/;
const THROWN_TYPE = /^assertThat(\w+Exception)$/;

export function fluentSteps(links: readonly Link[], node: Node, scope: Scope): Step[] | undefined {
  const start = links.findIndex(({ name }) => /^(assertThat\w*|then(ThrownBy|Code)?|that)$/.test(name));
  const [first, ...rest] = links.slice(start);
  if (start < 0 || !first) return undefined;
  const owners = scope.ownersOf((links[0] as Link).call.callee);
  const isInherited = owners !== THIS_FILE && first.name === 'assertThat' && (owners === '' || /^soft/.test(owners));
  if (!/assertj|truth/.test(owners) && !isInherited) return undefined;
  if (first.name === 'then' && rest[0]?.name.startsWith('should')) return undefined;

  const thrower = rest.find(({ name }) => name === 'isThrownBy')?.given[0];
  const code = /(ThrownBy|Code)$/.test(first.name) ? first.given[0] : thrower;
  if (code) return thrownSteps(first, code, rest, node, scope);
  const [subject, ...more] = first.given;
  if (!subject || more.length) return undefined;
  const claims = claimsOf(subject, rest, scope);
  const isIdle = rest.every(({ name }) => SETTINGS.test(name));
  const fallback: Claim = isIdle
    ? { kind: 'truthy', subject, defect: 'no-matcher' }
    : unknownClaim([subject], node.line);
  return (claims.length ? claims : [fallback]).map((claim) => checkStep(claim, node));
}

function claimsOf(start: Expr, links: readonly Link[], scope: Scope): Claim[] {
  let subject = start;
  return links.flatMap(({ name, given }, index) => {
    if (SETTINGS.test(name)) return [];
    if (NAVIGATION.test(name)) {
      subject = name === 'hasMessageThat' ? messageOf(subject) : asked(subject, name, ...given);
      return [];
    }
    // Truth writes `isWithin(0.1).of(2.5)`.
    if (name === 'isWithin') return [];
    const read = name === 'of' ? isClose : MATCHERS.get(name);
    const operands = name === 'of' ? [...given, ...(links[index - 1]?.given ?? [])] : given;
    return (
      read?.(subject, operands, scope) ?? unknownClaim([subject, nameExpr(name, subject.line), ...given], subject.line)
    );
  });
}

function thrownSteps(first: Link, code: Expr, rest: readonly Link[], node: Node, scope: Scope): Step[] {
  const typed =
    first.name === 'assertThatExceptionOfType' ? first : rest.find(({ name }) => /^is(Exactly)?InstanceOf$/.test(name));
  const negated = first.name === 'assertThatNoException' || rest.some(({ name }) => name.startsWith('doesNotThrow'));
  const named = negated ? undefined : THROWN_TYPE.exec(first.name)?.[1];
  const expected = typed?.given[0] ?? (named ? nameExpr(named, node.line) : null);
  const others = rest
    .filter((link) => link !== typed && !/^(isThrownBy|doesNotThrow\w*)$/.test(link.name))
    .map((link) => ({ ...link, name: link.name.replace(/^with(?=Message|Cause)/, 'has') }));
  return [
    throwsStep({ expected, negated }, code, node),
    ...claimsOf(thrownAt(node.line), others, scope).map((claim) => checkStep(claim, node)),
  ];
}

/** `perform(request).andExpect(status().isOk())` checks the request's `status()` against `isOk()`. */
export function responseSteps(links: readonly Link[], node: Node, scope: Scope): Step[] | undefined {
  const first = links.findIndex(({ name }) => name.startsWith('andExpect'));
  const callee = links[first]?.call.callee;
  if (callee?.kind !== 'member') return undefined;
  const matchers = links.flatMap(({ name, given }) => (name.startsWith('andExpect') ? given : []));
  return matchers.map((matcher) => {
    const last = linksOf(matcher).at(-1);
    const part = last?.call.callee.kind === 'member' ? last.call.callee.object : undefined;
    const { line } = matcher;
    const claim: Claim =
      last && part
        ? {
            kind: 'exact',
            subject: member(callee.object, printExpr(part)),
            expected: call(nameExpr(last.name, line), last.given),
          }
        : unknownClaim([callee.object, matcher], line);
    return checkStep(claim, scope.nodeOf(matcher) ?? node);
  });
}
