// The assertions of testify: as functions, as methods of `assert.New(t)`, and as those of a suite.

import { type Expr, RECEIVER } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { type Call, call, dotted, literal, nameExpr, numberOf, operation, values } from '../../expressions.js';
import type { WrittenClaim } from '../../written-claim.js';
import { unknownClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';
import { facing, isDifference } from './comparisons.js';
import { errorClaim, noError } from './errors.js';

const PACKAGE = /\/testify\/(assert|require)\.\w+$/;

type Assertion = (first: Expr, second: Expr, third: Expr, scope: Scope) => WrittenClaim;

const condition = (subject: Expr, holds: boolean, scope: Scope): WrittenClaim =>
  errorClaim(subject, holds, scope) ?? { kind: 'truthy', subject, negated: !holds };

const equal: Assertion = (expected, actual, _, scope) => {
  const [subject, wanted] =
    actual.kind === 'literal' || expected.kind === 'literal' ? literalLast(actual, expected) : facing(actual, expected);
  return errorClaim(operation('==', [subject, wanted]), true, scope) ?? { kind: 'exact', subject, expected: wanted };
};
const literalLast = (left: Expr, right: Expr): [Expr, Expr] =>
  left.kind === 'literal' ? [right, left] : [left, right];

const bound =
  (comparison: WrittenClaim['comparison'], limit?: string): Assertion =>
  (subject, expected) => ({
    kind: 'bound',
    subject,
    comparison,
    expected: limit ? literal('number', limit, subject.line) : expected,
  });

const near =
  (kind: 'absolute' | 'relative'): Assertion =>
  (expected, subject, delta) => ({
    kind: 'approximate',
    subject,
    expected,
    ...(!Number.isNaN(numberOf(delta)) && { tolerance: { absolute: 0, relative: 0, [kind]: numberOf(delta) } }),
  });

const nil = ({ line }: Expr): Expr => literal('null', 'null', line);
const contains: Assertion = (subject, expected, _, scope) =>
  errorClaim(
    call({ kind: 'member', object: subject, name: 'Contains', line: subject.line }, [expected], true),
    true,
    scope,
  ) ?? { kind: 'partial', subject, expected };
const hasMessage: Assertion = (subject, message) => ({ kind: 'throws', subject, message });
const isErrorOf: Assertion = (subject, expected) => ({ kind: 'throws', subject, expected });
const panicsWith: Assertion = (message, subject) => ({ kind: 'throws', subject, message });
const hasType: Assertion = (expected, subject) => ({ kind: 'type', subject, expected });
const empty: Assertion = (subject, _, __, scope) =>
  isDifference(subject, scope)
    ? { kind: 'truthy', subject, negated: true }
    : { kind: 'exact', subject: operation('length', [subject]), expected: literal('number', '0', subject.line) };
const fail: Assertion = () => ({ kind: 'fail', subject: null });

/** Each also has a form that ends in `f`, and most have one that starts with `Not`. */
const ASSERTIONS: Readonly<Record<string, Assertion>> = {
  Equal: equal,
  EqualValues: equal,
  EqualExportedValues: equal,
  Exactly: equal,
  Same: equal,
  JSONEq: equal,
  YAMLEq: equal,
  ElementsMatch: equal,
  True: (subject, _, __, scope) => condition(subject, true, scope),
  False: (subject, _, __, scope) => condition(subject, false, scope),
  Nil: (subject, _, __, scope) => equal(nil(subject), subject, subject, scope),
  Empty: empty,
  Zero: (subject) => ({ kind: 'exact', subject, expected: literal('number', '0', subject.line) }),
  Len: (subject, expected) => ({ kind: 'exact', subject: operation('length', [subject]), expected }),
  Contains: contains,
  Subset: contains,
  Regexp: (expected, subject) => ({ kind: 'partial', subject, expected }),
  Greater: bound('>'),
  GreaterOrEqual: bound('>='),
  Less: bound('<'),
  LessOrEqual: bound('<='),
  Positive: bound('>', '0'),
  Negative: bound('<', '0'),
  InDelta: near('absolute'),
  InDeltaSlice: near('absolute'),
  WithinDuration: near('absolute'),
  InEpsilon: near('relative'),
  IsType: hasType,
  Implements: hasType,
  Error: (subject) => ({ kind: 'throws', subject }),
  NoError: (subject, _, __, scope) => noError(subject, scope),
  ErrorIs: isErrorOf,
  ErrorAs: isErrorOf,
  EqualError: hasMessage,
  ErrorContains: hasMessage,
  Panics: (subject) => ({ kind: 'throws', subject }),
  PanicsWithValue: panicsWith,
  PanicsWithError: panicsWith,
  Fail: fail,
  FailNow: fail,
};

/** Others that a suite has, by which they are told from its own methods. */
const FURTHER = /^(Eventually\w*|Never|Condition|(No)?(File|Dir)Exists|HTTP\w+|Is(Non)?(In|De)creasing|WithinRange)f?$/;

export function testifyClaim(written: Call, scope: Scope): WrittenClaim | undefined {
  const args = argumentsOf(written, scope);
  if (!args) return undefined;
  const name = lastName(written).replace(/f$/, '');
  const positive = name.replace(/^Not/, '');
  const missing = nameExpr('_', written.line);
  const [first = missing, second = missing, third = missing] = args;
  if (!Object.hasOwn(ASSERTIONS, positive)) {
    const isAssertion = FURTHER.test(name) || (PACKAGE.test(scope.qualified(written)) && !/^(New|Objects)/.test(name));
    return isAssertion ? unknownClaim(args, written.line) : undefined;
  }
  if (name === 'NotZero') return { kind: 'exists', subject: first };
  if (name === 'NotContains') return { kind: 'partial', subject: first, expected: second, negated: true };
  const claim = (ASSERTIONS[positive] as Assertion)(first, second, third, scope);
  return name === positive ? claim : { ...claim, negated: !claim.negated, findsForUse: false };
}

/** Without the `t`. Undefined where the callee is not testify's. */
function argumentsOf(written: Call, scope: Scope): Expr[] | undefined {
  const { callee } = written;
  if (PACKAGE.test(scope.qualified(written))) return values(written).slice(1);
  if (callee.kind === 'name') {
    const isDotImport = scope.module
      .imports()
      .some(({ local, module }) => local === '*' && PACKAGE.test(`${module}.New`));
    return isDotImport && scope.handles.has(dotted(values(written)[0] ?? callee))
      ? values(written).slice(1)
      : undefined;
  }
  if (callee.kind !== 'member' || written.args.length === 0) return undefined;
  const asserter = scope.follow(callee.object);
  const isAsserter =
    asserter.kind === 'call'
      ? /\/testify\/(assert|require)\.New$|^\w+\.(Require|Assert)$/.test(scope.qualified(asserter))
      : dotted(asserter) === RECEIVER && scope.inSuite;
  return isAsserter ? values(written) : undefined;
}
