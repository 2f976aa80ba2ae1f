// Libraries whose checks are chains or nests of matchers, and snapshots.

import type { Expr } from '../../../model/code.js';
import { lastName, sourceOf } from '../../../model/walk.js';
import { byName } from '../../patterns.js';
import { holds, type WrittenClaim } from '../../written-claim.js';
import { type Call, callOf, dotted, list, numberOf, operation, positional, values } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';
import { asKind, compares, contains, isNone, negate, not, type Reader, unknownClaim } from './readers.js';
import { within } from './tolerances.js';

const equal = compares('==');
const hasLength: Reader = (subject, expected, call) => equal(operation('length', [subject]), expected, call);
const isEmpty: Reader = (subject) => negate(holds(operation('length', [subject])));

/** PyHamcrest's matchers and assertpy's methods. */
const MATCHERS = byName<Reader>({
  'equal_to same_instance is_equal_to is_same_as': equal,
  'is_not_equal_to is_not_same_as': not(equal),
  'none is_none': isNone,
  'not_none is_not_none': not(isNone),
  is_true: holds,
  is_false: not(holds),
  'empty is_empty': isEmpty,
  is_not_empty: (subject) => holds(operation('length', [subject])),
  'has_length is_length': hasLength,
  'greater_than is_greater_than': compares('>'),
  'greater_than_or_equal_to is_greater_than_or_equal_to': compares('>='),
  'less_than is_less_than': compares('<'),
  'less_than_or_equal_to is_less_than_or_equal_to': compares('<='),
  'instance_of is_instance_of is_type_of': compares('instanceof'),
  'contains_string has_item has_key contains_key': contains,
  'starts_with ends_with matches matches_regexp': asKind('partial'),
  'close_to is_close_to': (subject, expected, call) => within(subject, expected, numberOf(positional(call)[1]), 0),
  'contains has_items has_entries has_entry has_properties contains_entry': (subject, expected, call) =>
    call.args.length === 1
      ? contains(subject, expected, call)
      : { kind: 'partial', subject, expected: list(values(call), call.line) },
  'contains_exactly contains_inanyorder contains_only': (subject, _, call) =>
    equal(subject, list(values(call), call.line), call),
  snapshot: (subject) => ({ kind: 'snapshot', subject }),
});

const FLUENT = /^(assertpy\.\w+|playwright\.\w+\.expect|expects\.expect|sure\.\w+)$/;
const SNAPSHOTS =
  /(^|\.)(snapshot\.assert_match\w*|assertMatchSnapshot|\w+_regression\.check)$|^approvaltests\.(\w+\.)*verify/;

export function matcherClaims(call: Call, scope: Scope): WrittenClaim[] {
  const name = scope.qualified(call);
  const [subject, matcher] = positional(call);
  if (SNAPSHOTS.test(name) && subject) return [{ kind: 'snapshot', subject }];
  if (/^hamcrest\.(.+\.)?assert_that$/.test(name) && subject) {
    return [matcher && matcher.kind !== 'literal' ? nested(subject, matcher) : holds(subject)];
  }
  return chained(call, scope);
}

function apply(subject: Expr, matcher: Call): WrittenClaim {
  const [expected = subject] = values(matcher);
  const reader = MATCHERS.get(lastName(matcher));
  // A matcher inside another is no plain value.
  const isPlain = expected === subject || expected.kind !== 'call' || !MATCHERS.has(lastName(expected));
  return reader && isPlain ? reader(subject, expected, matcher) : unknownClaim(matcher, subject);
}

/** `assert_that(subject, is_not(equal_to(1)))` */
function nested(subject: Expr, matcher: Expr): WrittenClaim {
  if (matcher.kind !== 'call') return holds(operation('==', [subject, matcher]));
  const [inner, pattern] = positional(matcher);
  const name = lastName(matcher);
  if (inner && name === 'is_') return nested(subject, inner);
  if (inner && /^(is_not|not_)$/.test(name)) return negate(nested(subject, inner));
  if (inner && name === 'raises') {
    return { kind: 'throws', subject: deferredCall(subject), expected: inner, ...(pattern && { message: pattern }) };
  }
  return apply(subject, matcher);
}

/** `calling(function).with_args(1)` */
function deferredCall(expr: Expr): Expr {
  const links = linksOf(expr);
  const [target] = links[0] ? positional(links[0]) : [];
  return target ? callOf(target, links[1]?.args ?? []) : expr;
}

/** The calls of a chain, first to last. */
function linksOf(expr: Expr): Call[] {
  const links: Call[] = [];
  for (let link: Expr | null = expr; link; link = sourceOf(link)) if (link.kind === 'call') links.unshift(link);
  return links;
}

/** `assert_that(subject).is_not_none().is_length(2)` */
function chained(call: Call, scope: Scope): WrittenClaim[] {
  const [opening, ...rest] = linksOf(call) as [Call, ...Call[]];
  const [subject] = positional(opening);
  if (!subject || !dotted(opening.callee) || !FLUENT.test(scope.qualified(opening))) return [];
  if (lastName(opening) === 'fail') return [{ kind: 'fail', subject: null }];
  const links = rest.filter((link) => lastName(link) !== 'described_as');
  const [first, second] = links;
  if (!first) return [{ kind: 'unknown', subject, defect: 'no-matcher' }];
  if (lastName(first) === 'raises') {
    return [{ kind: 'throws', subject: callOf(subject, second?.args ?? []), expected: positional(first)[0] ?? null }];
  }
  const transforms = links.some((link) => lastName(link) === 'extracting');
  return transforms
    ? [{ kind: 'unknown', subject: list([subject, ...links.flatMap(values)], call.line) }]
    : links.map((link) => apply(subject, link));
}
