// Assertion functions and methods: unittest, Django, and the libraries that follow their pattern.

import { type Expr, RECEIVER } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { byName, words } from '../../patterns.js';
import { holds, type WrittenClaim } from '../../written-claim.js';
import { argument, type Call, callOf, keyword, member, nameExpr, operation, values } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';
import { asKind, compares, contains, isNone, not, type Reader, unknownClaim } from './readers.js';
import { close, toDecimals } from './tolerances.js';

const equal = compares('==');
const partial = asKind('partial');
const almostEqual = toDecimals(7, 0.5);

const sorted = (value: Expr): Expr => callOf(nameExpr('sorted', value.line), [{ name: null, value }]);

/** Those with one operand. */
const UNARY = byName<Reader>({
  'assertTrue assert_ failUnless': (subject, _, call) => {
    const message = argument(call, 1, 'msg');
    return { ...holds(subject), ...(message && { message }) };
  },
  'assertFalse failIf': not(holds),
  assertIsNone: isNone,
  assertIsNotNone: not(isNone),
});

const BINARY = byName<Reader>({
  'assertEqual assertEquals failUnlessEqual assertIs': equal,
  'assertListEqual assertTupleEqual assertSetEqual assertDictEqual assertSequenceEqual assertMultiLineEqual': equal,
  'assertCountEqual assertItemsEqual': (subject, expected, call) => equal(sorted(subject), sorted(expected), call),
  'assertQuerySetEqual assertQuerysetEqual': equal,
  'assertJSONEqual assertHTMLEqual assertXMLEqual assertURLEqual': equal,
  'assertNotEqual assertNotEquals failIfEqual assertIsNot': not(equal),
  'assertJSONNotEqual assertHTMLNotEqual assertXMLNotEqual': not(equal),
  'assertAlmostEqual assertAlmostEquals failUnlessAlmostEqual': almostEqual,
  'assertNotAlmostEqual assertNotAlmostEquals failIfAlmostEqual': not(almostEqual),
  assertGreater: compares('>'),
  assertGreaterEqual: compares('>='),
  assertLess: compares('<'),
  assertLessEqual: compares('<='),
  assertIn: compares('in'),
  assertNotIn: not(compares('in')),
  assertIsInstance: compares('instanceof'),
  assertNotIsInstance: not(compares('instanceof')),
  assertIsSubclass: asKind('type'),
  assertNotIsSubclass: not(asKind('type')),
  'assertRegex assertRegexpMatches assertStartsWith assertEndsWith assertHasAttr': partial,
  'assertNotRegex assertNotRegexpMatches assertNotStartsWith assertNotEndsWith assertNotHasAttr': not(partial),
  'assertDictContainsSubset assertInHTML': (part, whole, call) => contains(whole, part, call),
  assertNotInHTML: (part, whole, call) => not(contains)(whole, part, call),
  assertContains: partial,
  assertNotContains: not(partial),
  assertRedirects: (response, expected, call) => equal(member(response, 'url'), expected, call),
});

const OTHERS = words(`
  assertFormError assertFormSetError assertFormsetError assertTemplateUsed assertTemplateNotUsed assertNumQueries
  assertFieldOutput assertMessages assertLogs assertNoLogs
`);

/** The same assertions as functions, as in `nose.tools.assert_equal` and `pytest_check.equal`. */
const SNAKE_CASE = new Map([...UNARY.keys(), ...BINARY.keys()].map((name) => [name.toLowerCase(), name]));
const SHORT_NAMES = byName({
  eq_: 'equal',
  'ok_ is_true': 'true',
  is_false: 'false',
  is_in: 'in',
  is_not_in: 'not_in',
});

const NUMERIC_LIBRARY = /^(numpy|pandas|torch|polars|xarray|geopandas|cupy|scipy)\.(\w+\.)*_?testing\.assert_/;
const NUMERIC = byName<Reader>({
  assert_allclose: close(1e-7, 0),
  assert_close: close(1.3e-6, 1e-5),
  assert_almost_equal: toDecimals(7, 1.5),
  assert_array_almost_equal: toDecimals(6, 1.5),
  assert_array_less: compares('<'),
  'assert_equal assert_array_equal assert_string_equal assert_identical': equal,
  'assert_frame_equal assert_series_equal assert_index_equal assert_extension_array_equal': (subject, expected, call) =>
    (keyword(call, 'rtol', 'atol', 'rel_tol', 'abs_tol') ? close(1e-5, 1e-8) : equal)(subject, expected, call),
});

const FIRST = 'first expr obj expr1 a member text actual left x response list1 d1 seq1 set1 tuple1'.split(' ');
const SECOND = 'second expr2 b container cls expected_regex desired expected right y list2 d2 seq2 set2 tuple2'.split(
  ' ',
);

/** The unittest name of what an expression refers to, or the empty string. */
function unittestName(callee: Expr, scope: Scope): string {
  const name = scope.qualified(callee);
  const last = lastName(callee);
  if (!/^(nose\.tools|pytest_check)\./.test(name)) {
    return callee.kind === 'member' || name.startsWith('pytest_django.') ? last : '';
  }
  const short = (SHORT_NAMES.get(last) ?? last).replace(/^assert/, '').replaceAll('_', '');
  return SNAKE_CASE.get(`assert${short}`) ?? '';
}

export function isAssertion(callee: Expr, scope: Scope): boolean {
  const name = unittestName(callee, scope);
  return UNARY.has(name) || BINARY.has(name) || OTHERS.has(name);
}

export function assertionClaim(call: Call, scope: Scope): WrittenClaim | undefined {
  const name = scope.qualified(call);
  if (name === 'pytest.fail' || name === `${RECEIVER}.fail`) {
    const [message] = values(call);
    return { kind: 'fail', subject: null, ...(message && { message }) };
  }
  if (name === 'typing.assert_type') return read(asKind('type'), call);
  if (NUMERIC_LIBRARY.test(name)) return read(NUMERIC.get(lastName(call)), call);
  if (!isAssertion(call.callee, scope)) return name.startsWith('pytest_check.') ? unknownClaim(call) : undefined;
  const method = unittestName(call.callee, scope);
  return read(UNARY.get(method) ?? BINARY.get(method), call, UNARY.has(method));
}

function read(reader: Reader | undefined, call: Call, unary = false): WrittenClaim {
  const subject = argument(call, 0, ...FIRST);
  const expected = unary ? operation('opaque', [], call.line) : argument(call, 1, ...SECOND);
  const spreads = [subject, expected].some((expr) => expr?.kind === 'operation' && expr.operator === 'spread');
  return reader && subject && expected && !spreads ? reader(subject, expected, call) : unknownClaim(call);
}
