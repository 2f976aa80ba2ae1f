// A returned error stands where other languages throw one, so what a test says of it is a `throws` check.
import type { Expr, Step, StepOf } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { dotted, isNull, operandsOf, operation, values } from '../../expressions.js';
import { oneLine } from '../../tree-sitter/lowering.js';
import type { Node } from '../../tree-sitter/node.js';
import { checkStep, type WrittenClaim } from '../../written-claim.js';
import type { Scope } from '../lowering/scope.js';

const ERROR_NAME = /^(?!want|exp)(err(\d*|[A-Z]\w*)|[a-z]\w*Err(or)?|[a-z]err|Err)$/;

const isError = (value: Expr, scope: Scope): boolean =>
  ERROR_NAME.test(lastName(value)) || lastName(scope.follow(value)) === 'recover';

/** `err` for `err.Error()`. */
function errorBehind(text: Expr): Expr | undefined {
  const isMessage = text.kind === 'call' && text.args.length === 0 && lastName(text) === 'Error';
  return isMessage && text.callee.kind === 'member' ? text.callee.object : undefined;
}

/** Beside a result that the test goes on to use, it only guards that:  cart, err := Load();  require.NoError(t, err) */
export function noError(subject: Expr, scope: Scope): WrittenClaim {
  const [first] = operandsOf(scope.follow(subject), 'result');
  return {
    kind: 'throws',
    subject,
    negated: true,
    returned: true,
    findsForUse: first !== undefined && dotted(first) !== '_',
  };
}

/** What a condition says of an error when it is true, or else when it is false. */
export function errorClaim(condition: Expr, holds: boolean, scope: Scope): WrittenClaim | undefined {
  if (condition.kind === 'call') {
    const [first, second] = values(condition);
    if (first && second && /(^|\/)errors\.(Is|As)$/.test(scope.qualified(condition)))
      return { kind: 'throws', subject: first, expected: second, negated: !holds };
    const error = condition.findsPart && condition.callee.kind === 'member' && errorBehind(condition.callee.object);
    return error && holds ? { kind: 'throws', subject: error, message: first } : undefined;
  }
  if (condition.kind !== 'operation') return undefined;
  const [left, right] = condition.operands as [Expr, Expr];
  if (condition.operator === 'not') return errorClaim(left, !holds, scope);
  if (condition.operator !== '==' && condition.operator !== '!=') return undefined;
  const isEqual = holds === (condition.operator === '==');
  const error = errorBehind(left);
  if (error && isEqual) return { kind: 'throws', subject: error, message: right };
  if (!isError(left, scope)) return undefined;
  if (isNull(right)) return isEqual ? noError(left, scope) : { kind: 'throws', subject: left };
  return { kind: 'throws', subject: left, expected: right, negated: !isEqual };
}

/**
 * Takes what concerns errors out of the guard of a failure. The rest stays a guarded failure.
 *   if err != nil || got != 2 { t.Fatal() }   claims no error, and then  got == 2
 */
export function withErrorChecks(branch: StepOf<'branch'>, node: Node, scope: Scope): Step[] {
  const { condition, body, otherwise } = branch;
  const failure = body.find((step) => step.kind === 'check' && step.check.kind === 'fail');
  if (!failure) return [branch];
  const alternatives = operandsOf(condition, 'or').length > 0 ? operandsOf(condition, 'or') : [condition];
  const claims = alternatives.map((alternative) => errorClaim(alternative, false, scope));
  const rest = alternatives.filter((_, index) => !claims[index]);
  const span = { line: node.line, endLine: failure.endLine };
  const text = `fail if ${oneLine(node.get('condition'))}`;
  const checks = claims.flatMap((claim) => (claim ? [checkStep(claim, span, text)] : []));
  if (rest.length === 0) return [...checks, ...otherwise];
  return [...checks, { ...branch, condition: rest.length === 1 ? (rest[0] as Expr) : operation('or', rest) }];
}
