// The `testing` package, and the way to what other libraries mean.

import { type Expr, RECEIVER, type Step } from '../../../model/code.js';
import { lastName, ownSteps } from '../../../model/walk.js';
import { type Call, dotted, literal, operation, values } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { checkStep, isConfiguredAssertion, unknownClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';
import { comparingCall } from './comparisons.js';
import { mockSteps } from './mocks.js';
import { testifyClaim } from './testify.js';

/** The operator of what a check gives. */
export const PASSED = 'passed';

const FAILS = /^(Errorf?|Fatalf?|Fail|FailNow)$/;
const SKIPS = /^Skip(f|Now)?$/;
/** They say nothing of what a test checks. */
const BOOKKEEPING = /^(Helper|Parallel|Logf?)$/;

/** `t`, a suite's `s.T()`, or a field such as `env.t`. */
function isHandle(expr: Expr, scope: Scope): boolean {
  if (expr.kind === 'name') return scope.handles.has(expr.name);
  return /^(t|T|tb|TB)$/.test(lastName(expr));
}

/** What a call stands for when it is a statement that checks, skips, mocks or runs a subtest. */
export function testSteps(call: Call, node: Node, scope: Scope): Step[] | undefined {
  const { callee } = call;
  const [text, name] = [oneLine(node), lastName(callee)];
  if (callee.kind === 'member' && isHandle(callee.object, scope)) {
    if (FAILS.test(name)) return [checkStep({ kind: 'fail', subject: null }, node.span, text)];
    if (SKIPS.test(name))
      return [{ kind: 'mark', marker: { kind: 'skip', condition: null, text, ...node.span }, ...node.span }];
    if (BOOKKEEPING.test(name) && node.find('argument_list')[0]?.find('call_expression').length === 0) return [];
  }
  if (isConfiguredAssertion(scope.module.options, name, dotted(callee)))
    return [checkStep(unknownClaim(values(call), call.line), node.span, text)];
  return subtestSteps(call, node, scope) ?? mockSteps(call, node, scope);
}

/** A subtest shares the variables of its test, so it is read in place. */
function subtestSteps(call: Call, node: Node, scope: Scope): Step[] | undefined {
  const { callee } = call;
  const [title, run] = values(call);
  if (callee.kind !== 'member' || callee.name !== 'Run' || !title || run?.kind !== 'function') return undefined;
  if (!isHandle(callee.object, scope) && dotted(callee.object) !== RECEIVER) return undefined;
  const subtest = title.kind === 'literal' ? scope.nodeOf(title)?.text : undefined;
  const body = subtest === undefined ? run.body : run.body.map((step) => inSubtest(step, subtest));
  // Its `return` ends the subtest alone.
  if (!ownSteps(body).some(({ kind }) => kind === 'return')) return [...body];
  return [{ kind: 'loop', targets: [], source: literal('boolean', 'true', node.line), body, ...node.span }];
}

function inSubtest(step: Step, subtest: string): Step {
  if (step.kind === 'mark') return { ...step, marker: { subtest, ...step.marker } };
  return step.kind === 'branch' ? { ...step, body: step.body.map((inner) => inSubtest(inner, subtest)) } : step;
}

/** What a condition made of checks is in any test that passes:  if assert.NoError(t, err) { ... } */
export function outcomeOnceChecked(condition: Expr): boolean | undefined {
  if (condition.kind !== 'operation') return undefined;
  const outcomes = condition.operands.map(outcomeOnceChecked);
  if (outcomes.includes(undefined)) return undefined;
  if (condition.operator === 'not') return !outcomes[0];
  if (condition.operator === 'or') return outcomes.includes(true);
  return condition.operator === 'and' || condition.operator === PASSED ? !outcomes.includes(false) : undefined;
}

/** A check of testify gives whether it passed, so it may stand anywhere. It goes before its statement. */
export function testExpression(call: Call, node: Node, scope: Scope): Expr {
  const claim = testifyClaim(call, scope);
  if (claim) {
    scope.hoisted.push(checkStep(claim, node.span, oneLine(node)));
    return operation(PASSED, [], call.line);
  }
  const takesTest = values(call).some((value) => isHandle(value, scope));
  return comparingCall(call, scope) ?? (takesTest ? { ...call, takesTest } : call);
}
