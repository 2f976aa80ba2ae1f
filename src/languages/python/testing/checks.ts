import type { Expr, StepOf } from '../../../model/code.js';
import { lastName } from '../../../model/walk.js';
import { checkStep, holds, isConfiguredAssertion, type WrittenClaim } from '../../written-claim.js';
import { type Call, dotted, positional } from '../lowering/build.js';
import type { Scope } from '../lowering/scope.js';
import { type Node, oneLine } from '../syntax/nodes.js';
import { assertionClaim, isAssertion } from './assertions.js';
import { mockClaim } from './called.js';
import { conditionClaim } from './conditions.js';
import { throwsClaim } from './exceptions.js';
import { matcherClaims } from './matchers.js';
import { unknownClaim } from './readers.js';

/** The checks of pytest's own `pytester`, and of libraries that fake a server. */
const RESULT_METHODS =
  /^(assert_outcomes|assertoutcome|(no_)?(fnmatch|re_match)_lines?(_random)?|assert_all_called|assert_call_count)$/;

export function assertStep(node: Node, condition: Expr, message: Expr | undefined, scope: Scope): StepOf<'check'> {
  const written = (node.parts[0] as Node).bare;
  const plain = { ...holds(condition), ...(message && { message }) };
  const isTuple = written.type === 'tuple' && written.parts.length > 0;
  const defect = isTuple ? 'tuple' : written.type === 'generator_expression' ? 'generator' : null;
  return checkStep(defect ? { ...plain, defect } : refine(plain, scope), node.span, oneLine(node.text));
}

function refine(claim: WrittenClaim, scope: Scope): WrittenClaim {
  return (claim.kind === 'truthy' && claim.subject && conditionClaim(claim.subject, scope)) || claim;
}

/** The checks that an expression makes when it stands as a statement. */
export function checkSteps(expr: Expr, node: Node, scope: Scope): StepOf<'check'>[] {
  if (!scope.testCode) return [];
  const claims = expr.kind === 'call' ? callClaims(expr, scope) : uncalledClaims(expr, scope);
  return claims.map((claim) => checkStep(refine(claim, scope), node.span, oneLine(node.text)));
}

function uncalledClaims(expr: Expr, scope: Scope): WrittenClaim[] {
  if (expr.kind !== 'member') return [];
  const claim = mockClaim(expr, scope);
  if (claim) return [claim];
  return isAssertion(expr, scope) ? [{ kind: 'unknown', subject: null, defect: 'not-called' }] : [];
}

function callClaims(call: Call, scope: Scope): WrittenClaim[] {
  const throws = throwsClaim(call, scope);
  // With no function to call and no `with`, it guards nothing.
  if (throws) return [throws.subject ? throws : { ...throws, defect: 'not-called' }];
  const claim = assertionClaim(call, scope) ?? mockClaim(call, scope) ?? methodClaim(call, scope);
  if (claim) return [claim];
  const claims = matcherClaims(call, scope);
  return claims.length === 0 && isConfigured(call, scope) ? [unknownClaim(call, ...receiverOf(call, scope))] : claims;
}

function methodClaim(call: Call, scope: Scope): WrittenClaim | undefined {
  if (call.callee.kind !== 'member') return undefined;
  const { object, name } = call.callee;
  if (name === 'match' && scope.caught.has(dotted(object))) {
    return { kind: 'partial', subject: object, expected: positional(call)[0] ?? null };
  }
  return RESULT_METHODS.test(name) ? unknownClaim(call, object) : undefined;
}

function isConfigured(call: Call, scope: Scope): boolean {
  const { options } = scope.module;
  if (options.assertionFunctions.length === 0) return false;
  const written = dotted(call.callee).replace(/^this\./, 'self.');
  return isConfiguredAssertion(options, lastName(call), written, scope.qualified(call));
}

function receiverOf({ callee }: Call, scope: Scope): Expr[] {
  return callee.kind === 'member' && !scope.isImported(callee) ? [callee.object] : [];
}
