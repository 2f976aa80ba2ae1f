// Checks that guard a call or a block: expected exceptions, warnings, logs and queries.

import type { Expr } from '../../../model/code.js';
import { lastName, someExpr } from '../../../model/walk.js';
import type { WrittenClaim } from '../../written-claim.js';
import { argument, type Call, callOf, dotted, isNull, keyword, nameExpr } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';
import { unknownClaim } from './readers.js';

const PYTEST = /^(pytest|pytest_check(\.check)?)\.(raises|warns|deprecated_call|RaisesGroup|RaisesExc)$/;
const LIBRARY = /^(numpy\.testing|nose\.tools)\.assert_(raises|warns)(_regexp?)?$/;
const METHOD = /^(assert(Raises|Warns)(Regexp?|Message)?|failUnlessRaises)$/;
const AROUND_BLOCK =
  /^(assert(Logs|NoLogs|NumQueries|TemplateUsed|TemplateNotUsed)|django_assert_(max_)?num_queries|assert_no_warnings)$/;
const OPTIONS = [
  'match',
  'check',
  'msg',
  'expected_exception',
  'expected_warning',
  'expected_regex',
  'expected_message',
];

/** For `raises(Error)` and `raises(Error, function, ...arguments)` in all their spellings. */
export function throwsClaim(call: Call, scope: Scope): WrittenClaim | undefined {
  const name = scope.qualified(call);
  const isMethod = METHOD.test(lastName(call)) && (call.callee.kind === 'member' || name.startsWith('pytest_django.'));
  if (!isMethod && !PYTEST.test(name) && !LIBRARY.test(name)) return undefined;
  const isDeprecation = name.endsWith('deprecated_call');
  const hasPattern = /(regexp?|message)$/i.test(lastName(call));
  const type = isDeprecation
    ? nameExpr('DeprecationWarning', call.line)
    : argument(call, 0, 'expected_exception', 'expected_warning');
  const message = hasPattern ? argument(call, 1, 'expected_regex', 'expected_message') : keyword(call, 'match');
  const [guarded, ...args] = call.args.slice(isDeprecation ? 0 : hasPattern ? 2 : 1);
  const calls = guarded && !OPTIONS.includes(guarded.name ?? '') && !name.endsWith('Group');
  return {
    kind: 'throws',
    subject: calls ? callOf(guarded.value, args) : null,
    expected: type ? specific(type) : name.endsWith('warns') ? nameExpr('Warning', call.line) : null,
    ...(message && !isNull(message) && { message }),
  };
}

function specific(type: Expr): Expr | null {
  const types = type.kind === 'list' ? type.items : [type];
  return types.some((one) => /^(Base)?Exception$/.test(dotted(one))) ? null : type;
}

/** The check that a `with` makes of its block. */
export function guardOf(resource: Expr, scope: Scope): WrittenClaim | undefined {
  if (!scope.testCode) return undefined;
  const value = scope.follow(resource);
  if (value.kind === 'call') {
    return throwsClaim(value, scope) ?? (AROUND_BLOCK.test(lastName(value)) ? unknownClaim(value) : undefined);
  }
  // The expectation is chosen at run time, as from a row of a table.
  const throws = (expr: Expr): boolean => expr.kind === 'call' && throwsClaim(expr, scope) !== undefined;
  const chosen = someExpr(value, throws) || (value.kind === 'name' && /expect|raises/i.test(value.name));
  return chosen ? { kind: 'throws', subject: null, expected: resource } : undefined;
}
