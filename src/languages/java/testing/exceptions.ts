// The ways to expect an exception. All become one `throws` check, so that a test may move from one to another.
import type { Expr, Step, StepOf, Steps } from '../../../model/code.js';
import { lastName, ownSteps } from '../../../model/walk.js';
import { call, dotted, isTrue, list, nameExpr, values } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import type { Scope } from '../lowering/scope.js';
import { annotationNamed, elementOf } from '../syntax/nodes.js';
import { asked, type Claim, checkStep } from './claim.js';
import { hamcrestClaims } from './hamcrest.js';

/** The one name of a caught exception, whatever a test calls it. */
export const thrownAt = (line: number): Expr => nameExpr('thrown', line);

type Expectation = Pick<Claim, 'expected' | 'negated' | 'text'>;

function around(expectation: Expectation, body: Steps, node: Node): Step {
  return checkStep({ kind: 'throws', subject: null, ...expectation }, node, body, [thrownAt(node.line)]);
}

/** The steps that a lambda, a method reference or a variable runs. */
export function stepsOfCode(code: Expr, node: Node): Steps {
  if (code.kind !== 'function') return [{ kind: 'evaluate', value: call(code, []), ...node.span }];
  return code.body.map((step) =>
    step.kind === 'return' && step.value ? { ...step, kind: 'evaluate', value: step.value } : step,
  );
}

export function throwsStep(expectation: Expectation, code: Expr, node: Node): Step {
  return around(expectation, stepsOfCode(code, node), node);
}

const typesOf = (types: readonly Expr[], line: number): Expr =>
  types.length === 1 ? (types[0] as Expr) : list(types, line);
const isFailure = (step: Step): boolean => step.kind === 'check' && step.check.kind === 'fail';

/** try { parse(""); fail(); } catch (ParseException error) { ... } */
export function asThrowsCheck({ body, handlers, last }: StepOf<'try'>, node: Node): Step[] | undefined {
  const expecting = handlers.filter((one) => !one.body.some((step) => step.kind === 'throw' || isFailure(step)));
  const [handler, ...others] = expecting;
  const end = body.at(-1);
  if (!handler || others.length || handler.catchesFailures || !end || !isFailure(end)) return undefined;
  // A handler that leaves the test would strand what follows it.
  if (ownSteps(handler.body).some(({ kind }) => kind === 'return' || kind === 'jump')) return undefined;
  const { line, targets } = handler;
  const expectation = { expected: typesOf(handler.types, line), text: oneLine(node) };
  return [
    around(expectation, body.slice(0, -1), node),
    { kind: 'assign', targets, value: thrownAt(line), line, endLine: line },
    ...handler.body,
    ...last,
  ];
}

/** try { parse(""); } catch (ParseException error) { threw = true; }  assertTrue(threw); */
export function withFlaggedExceptions(steps: readonly Step[], block: Node): Step[] {
  const result: Step[] = [];
  for (const step of steps) {
    const last = result.at(-1);
    const isFlagCheck = step.kind === 'check' && step.check.kind === 'truthy' && !step.check.negated;
    const flag = isFlagCheck && step.check.subject ? dotted(step.check.subject) : '';
    const raises = (one: Step): boolean =>
      one.kind === 'assign' && isTrue(one.value) && one.targets.some((target) => dotted(target) === flag);
    const node =
      flag &&
      last?.kind === 'try' &&
      last.handlers.every(({ body }) => body.some(raises)) &&
      block.parts.find(({ line, type }) => line === last.line && type.startsWith('try'));
    const failure = node && checkStep({ kind: 'fail', subject: null }, node);
    const checks = failure && last?.kind === 'try' && asThrowsCheck({ ...last, body: [...last.body, failure] }, node);
    if (checks) result.splice(-1, 1, ...checks);
    else result.push(step);
  }
  return result;
}

/** `@Test(expected = ...)`, and TestNG's `expectedExceptions`, which a class may carry too. */
export function expectingException(method: Node, types: readonly Node[], body: Steps, scope: Scope): Steps {
  const test = [method, ...types].map((carrier) => annotationNamed(carrier, /^Test$/)).find(Boolean);
  const expected = scope.exprs([...elementOf(test, 'expected'), ...elementOf(test, 'expectedExceptions')]);
  if (!test || expected.length === 0) return body;
  const subject = asked(thrownAt(test.line), 'getMessage');
  return [
    around({ expected: typesOf(expected, test.line) }, body, test),
    ...scope
      .exprs(elementOf(test, 'expectedExceptionsMessageRegExp'))
      .map((pattern) => checkStep({ kind: 'partial', subject, expected: pattern }, test)),
  ];
}

/** JUnit 4's rule: `thrown.expect(...)` holds for the rest of the block. */
export function withExpectedExceptions(steps: Step[], scope: Scope): Step[] {
  if (!scope.file.options.testCode) return steps;
  const ruleCall = (step: Step): Expr | undefined =>
    step.kind === 'evaluate' &&
    step.value.kind === 'call' &&
    step.value.callee.kind === 'member' &&
    scope.typeNameOf(step.value.callee.object) === 'ExpectedException'
      ? step.value
      : undefined;
  const calls = steps.flatMap((step) => ruleCall(step) ?? []).filter((one) => one.kind === 'call');
  const node = calls[0] && scope.nodeOf(calls[0]);
  if (!node) return steps;
  const start = steps.findIndex(ruleCall);
  const typed = calls.find((one) => lastName(one) === 'expect' && values(one)[0]?.kind !== 'call');
  const thrown = thrownAt(node.line);
  const details = calls.flatMap((one) => {
    const [given] = values(one);
    if (one === typed || !given) return [];
    const isMessage = lastName(one) === 'expectMessage';
    const subject = isMessage
      ? asked(thrown, 'getMessage')
      : lastName(one) === 'expect'
        ? thrown
        : asked(thrown, 'getCause');
    const claims: Claim[] =
      given.kind === 'call' ? hamcrestClaims(subject, given, scope) : [{ kind: 'partial', subject, expected: given }];
    return claims.map((claim) => checkStep(claim, scope.nodeOf(one) ?? node));
  });
  const guarded = steps.slice(start).filter((step) => !ruleCall(step));
  return [
    ...steps.slice(0, start),
    around({ expected: (typed && values(typed)[0]) ?? null }, guarded, node),
    ...details,
  ];
}
