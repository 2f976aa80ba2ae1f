// Tells the checks, markers and mocks among the statements of test code.

import type { Expr, Step } from '../../../model/code.js';
import { mapChildren } from '../../../model/walk.js';
import { dotted } from '../../expressions.js';
import type { Node } from '../../tree-sitter/node.js';
import { isConfiguredAssertion, unknownClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';
import { assertionClaims, isFromFramework } from './assertions.js';
import { type Link, linksOf } from './chain.js';
import { checkStep } from './claim.js';
import { stepsOfCode, thrownAt, throwsStep } from './exceptions.js';
import { fluentSteps, responseSteps } from './fluent.js';
import { assumptionStep } from './markers.js';
import { mockSteps } from './mocks.js';

const THROWS = /^(assertThrows(Exactly)?|expectThrows|catchThrowable(OfType)?|catchException|assertDoesNotThrow)$/;
/** Chains of other libraries whose links check, as in `exchange().expectStatus().isOk()`. */
const CHECKING_LINK = /^(expect[A-Z]\w*|assert[A-Z]\w*|verify(Complete|Error\w*)?|statusCode|untilAsserted|until)$/;

/** Undefined for a statement that is ordinary code. */
export function testingSteps(written: Expr, node: Node, scope: Scope): Step[] | undefined {
  const value = withoutThrowsChecks(written, node, scope);
  if (value.kind !== 'call') return value === written ? undefined : [];
  const links = linksOf(value);
  const marker = assumptionStep(links, node, scope);
  return (
    (marker && [marker]) ??
    fluentSteps(links, node, scope) ??
    mockSteps(links, node, scope) ??
    responseSteps(links, node, scope) ??
    plainSteps(links, node, scope) ?? [{ kind: 'evaluate', value, ...node.span }]
  );
}

function plainSteps(links: readonly Link[], node: Node, scope: Scope): Step[] | undefined {
  const last = links.at(-1) as Link;
  const { name, given, call } = last;
  const code = given.filter(({ kind }) => kind === 'function');
  if (/^(assertAll|assertTimeout\w*|assertSoftly)$/.test(name) && code.length)
    return code.flatMap((lambda) => stepsOfCode(lambda, node));
  const claims = assertionClaims(last, scope);
  if (claims) return [claims].flat().map((claim) => checkStep(claim, node));
  if (isConfiguredAssertion(scope.file.options, name, dotted(call.callee)))
    return [checkStep(unknownClaim(given, node.line), node)];
  const checks = links.length > 1 && links.slice(1).some((link) => CHECKING_LINK.test(link.name));
  return checks ? [checkStep(unknownClaim([call], node.line), node)] : undefined;
}

/** Puts the checks that give a value before their statement:  assertEquals("x", assertThrows(...).getMessage()) */
export function withoutThrowsChecks(expr: Expr, node: Node, scope: Scope): Expr {
  const links = linksOf(expr);
  const last = links.at(-1);
  if (last?.name === 'andReturn') {
    const checks = responseSteps(links, node, scope) ?? [];
    scope.hoisted.push(...checks);
    return expr;
  }
  const isLibrary = last && THROWS.test(last.name) && (isFromFramework(last, scope) || last.name.startsWith('catch'));
  if (!last || !isLibrary) {
    let changed = false;
    const copy = mapChildren(expr, (child) => {
      const inner = withoutThrowsChecks(child, node, scope);
      changed ||= inner !== child;
      return inner;
    });
    return changed ? copy : expr;
  }
  const written = scope.nodeOf(expr) ?? node;
  const isType = (one: Expr): boolean => scope.nodeOf(one)?.type === 'class_literal';
  const [expected = null] = last.given.filter(isType);
  const others = last.given.filter((one) => !isType(one) && one.kind !== 'literal').map((one) => scope.follow(one));
  const code = others.find(({ kind }) => kind === 'function') ?? others.at(-1);
  if (!code) return expr;
  const negated = last.name === 'assertDoesNotThrow';
  const type = expected ?? (others.length > 1 && others[0] !== code && !negated ? (others[0] as Expr) : null);
  scope.hoisted.push(throwsStep({ expected: type, negated }, code, written));
  return thrownAt(expr.line);
}
