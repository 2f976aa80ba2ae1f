import type { Expr, Step, StepOf, Steps } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { dotted, literal, numberOf, operandsOf, operation, positional } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { isConfiguredAssertion, checkStep as stepOf, unknownClaim, type WrittenClaim } from '../../written-claim.js';
import { errorOf, isAbsent, isPresent, methodOf, unwraps } from '../lowering/calls.js';
import { matchExpr } from '../lowering/macros.js';
import type { Scope } from '../lowering/scope.js';
import type { Attribute } from '../syntax/attributes.js';
import { macroName, macroTokens } from '../syntax/macros.js';
import { isCaseAttribute } from './tables.js';

const FAILS = /^(panic|unreachable|todo|unimplemented|bail)!$/;
const PREFIX = /^(debug|prop|const)_(?=assert)/;

export function checkStep(claim: WrittenClaim, node: Node, body: Steps = []): StepOf<'check'> {
  return { ...stepOf(claim, node.span, oneLine(node)), body };
}

function holds(condition: Expr): WrittenClaim {
  if (condition.kind === 'literal' && condition.value === 'false') return { kind: 'fail', subject: null };
  // A field, which is not to be taken for a method of the same name that is not called.
  if (condition.kind === 'member' && condition.name !== 'err')
    return { kind: 'exact', subject: condition, expected: literal('boolean', 'true', condition.line) };
  const [distance, tolerance] = [...operandsOf(condition, '<'), ...operandsOf(condition, '<=')];
  const difference =
    distance?.kind === 'call' && lastName(distance) === 'abs' && distance.callee.kind === 'member'
      ? distance.callee.object
      : undefined;
  const [subject, expected] = operandsOf(difference, '-');
  return subject && expected ? near(subject, expected, numberOf(tolerance)) : { kind: 'truthy', subject: condition };
}

function near(subject: Expr, expected: Expr, absolute: number, relative = 0): WrittenClaim {
  return {
    kind: 'approximate',
    subject,
    expected,
    ...(absolute + relative >= 0 && { tolerance: { absolute, relative } }),
  };
}

function equality(left: Expr, right: Expr, written: readonly Node[]): Expr {
  const errorIn = (side: Expr): Expr | undefined =>
    side.kind === 'call' && dotted(side.callee) === 'Err' ? positional(side)[0] : undefined;
  const [leftError, rightError] = [errorIn(left), errorIn(right)];
  if (rightError && !leftError) return operation('==', [errorOf(left), rightError]);
  if (leftError && !rightError) return operation('==', [errorOf(right), leftError]);
  const unit = written.slice(0, 2).findIndex(({ text }) => text === 'Ok(())');
  return unit < 0 ? operation('==', [left, right]) : isPresent(unit === 0 ? right : left);
}

/** The macros of the approx and assert_approx_eq crates. */
function closeness(subject: Expr, expected: Expr, options: readonly Node[], scope: Scope): WrittenClaim {
  const option = (name: RegExp): number | undefined => {
    const found = options.find((each) => name.test(each.child('left')?.text ?? 'epsilon'));
    return found && numberOf(scope.expr(found.child('right') ?? found));
  };
  return near(subject, expected, option(/^(epsilon|abs)$/) ?? Number.EPSILON, option(/^(max_relative|rel)$/));
}

function claimOf(name: string, tokens: Node, scope: Scope): WrittenClaim {
  if (name === 'assert_matches!') return holds(matchExpr(tokens, scope));
  const written = scope.argumentsOf(tokens);
  const given = scope.exprs(written);
  const [first, second] = given;
  if (!first) return unknownClaim([], tokens.line);
  if (/^(assert|ensure)!$/.test(name)) return holds(first);
  if (/^assert_(ok|some)!$/.test(name)) return holds(isPresent(first));
  if (name === 'assert_none!') return holds(isAbsent(first));
  if (name === 'assert_err!') return holds(errorOf(first));
  if (name.endsWith('snapshot!')) {
    const expected = written.at(-1)?.text.startsWith('@') ? (given.at(-1) as Expr) : null;
    const isNamed = second && second !== expected && first.kind === 'literal';
    return { kind: 'snapshot', subject: isNamed ? second : first, expected };
  }
  if (second && /^assert_(str_)?eq!$/.test(name)) return holds(equality(first, second, written));
  if (second && name === 'assert_ne!') return holds(operation('!=', [first, second]));
  if (second && /^assert_(relative|abs_diff|approx)_eq!$/.test(name))
    return closeness(first, second, written.slice(2), scope);
  return unknownClaim(given, tokens.line);
}

/** The steps of a macro that asserts or fails; undefined for any other. */
export function assertionSteps(node: Node, scope: Scope): Step[] | undefined {
  const { testCode, file } = scope.place;
  const name = macroName(node).replace(PREFIX, '');
  if (FAILS.test(name)) {
    const value = scope.expr(node);
    return [testCode ? checkStep({ kind: 'fail', subject: null }, node) : { kind: 'throw', value, ...node.span }];
  }
  const isConfigured = isConfiguredAssertion(file.options, name, name.slice(0, -1));
  const asserts = testCode ? /^(assert|ensure!)/.test(name) || isConfigured : /^assert(_eq|_ne)?!$/.test(name);
  return asserts ? [checkStep(claimOf(name, macroTokens(node), scope), node)] : undefined;
}

/** A test fails where it unwraps an error:  parse("1").unwrap();   parse("1")?; */
export function unwrapChecks(written: Node, value: Expr, { place }: Scope): Step[] {
  const node = written.bare;
  if (!place.testCode || !unwraps(node)) return [];
  const subject = methodOf(node).endsWith('_err') ? value : isPresent(value);
  return [checkStep({ kind: 'truthy', subject, returned: true, findsForUse: subject !== value }, node)];
}

/** A condition with no `assert!` around it:  matches!(state, State::Paid); */
export function discardedCondition(value: Expr, node: Node): Step[] | undefined {
  const isCondition =
    node.type === 'macro_invocation'
      ? macroName(node) === 'matches!'
      : /^is_(ok|err|some|none)$/.test(methodOf(node)) ||
        (node.type === 'binary_expression' && /^[=!]=$/.test(node.get('operator').type));
  const isDiscarded = isCondition && /^\s*;/.test(node.source.text.slice(node.end, node.end + 20));
  return isDiscarded ? [checkStep({ kind: 'truthy', subject: value, defect: 'bare-comparison' }, node)] : undefined;
}

/** A panic that is caught and not looked at:  let _ = catch_unwind(|| assert!(paid)); */
export function droppedPanic(value: Expr, node: Node): Step[] | undefined {
  const [given] = value.kind === 'call' && lastName(value) === 'catch_unwind' ? positional(value) : [];
  const [guarded] = given?.kind === 'call' && lastName(given) === 'AssertUnwindSafe' ? positional(given) : [given];
  if (guarded?.kind !== 'function') return undefined;
  const handlers = [{ catchesFailures: true, types: [], targets: [], body: [], ...node.span }];
  const body = guarded.body.map(
    (step): Step => (step.kind === 'return' && step.value ? { ...step, kind: 'evaluate', value: step.value } : step),
  );
  return [{ kind: 'try', body, handlers, otherwise: [], last: [], ...node.span }];
}

/** The body of a test, inside the check that its `#[should_panic]` makes. */
export function expectingPanic(attributes: readonly Attribute[], body: Steps, scope: Scope): Steps {
  const at = attributes.findIndex(({ name }) => name === 'should_panic');
  const attribute = attributes[at];
  if (!attribute) return body;
  const [message] = attribute.tokens ? scope.argumentsOf(attribute.tokens) : attribute.node.find('string_literal');
  const claim: WrittenClaim = {
    kind: 'throws',
    subject: null,
    ...(message && { message: scope.expr(message.child('right') ?? message) }),
  };
  // Before a case, it is about that case alone.
  if (attributes.slice(at).some(isCaseAttribute)) return body;
  return [checkStep(claim, attribute.node, body)];
}
