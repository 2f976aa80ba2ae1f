import type { Definition } from '../../model/facts.js';
import { applying } from '../../model/rule.js';
import { childrenOf, lastName, ownSteps, someExpr } from '../../model/walk.js';
import { isAnyException } from '../checks/quality.js';
import { type Claim, claimsIn } from '../claims/claim.js';
import { isConstant, isOperation } from '../expressions.js';
import { has } from '../symbols/outline.js';
import { vocabularyOf } from '../vocabulary.js';
import { isRelated, type Loss, type Revision } from './losses.js';
import type { TestDiff, WeakeningMitigation } from './weakening.js';

const CHECKING = /assert|check|expect|verify|^_*test|_test$/i;
/** A test that gains this many steps is worked on, and not only cut back. */
const LEAST_GROWTH = 3;

/** All that speaks for a loss. */
export function mitigationsOf(loss: Loss, revision: Revision, diff: TestDiff): WeakeningMitigation[] {
  const { kind, old, current } = loss;
  if (kind === 'rewritten') return ['rewritten'];
  const { departures, changes, head } = diff;
  const { fresh, losesArm } = revision;
  const isGone = kind !== 'loosened';
  const isAllNew = fresh.length > 0 && fresh.length === claimsIn(head)(revision.current).length;
  const isAffected = diff.behaviourChanged && departures.mayAffect(old.source);
  const isAskedAnew = old.subjects[0].endsWith(')') && diff.gainedClaims().has(old.subjects[0]);
  const hooks = changes.support.filter(({ test }) => test.path === revision.current.path && has(test, 'hook'));
  const isInSplitOff = (test: Definition): boolean =>
    test !== revision.current && head.effective(test).some(({ text }) => text === old.source.text);
  const found = applying<WeakeningMitigation>({
    'subject-removed': current?.key !== old.key && departures.namedIn(`${old.source.text} ${old.subjects[0]}`),
    'follows-change': isAffected && (isGone ? kind === 'replaced' || isAllNew || isAskedAnew : mayFollowCode(loss)),
    'checked-otherwise': isGone ? fresh.some((claim) => mayCover(claim, old)) : isCheckedInParts(old, fresh),
    'checked-nearby':
      isGone &&
      (changes.successorsOf(revision.old).some(isInSplitOff) || (old.predicate.kind === 'unknown' && hooks.length > 0)),
    'other-arm': old.guarded ? losesArm : current?.guarded && fresh.some((claim) => claim.guarded && claim !== current),
    'spare-guard': isGone && isSpareGuard(old, revision, diff),
    'now-compiles': isGone && compilesNow(old, revision),
    'subject-changed': isGone && isAffected,
  });
  if (found.length) return found;
  return applying<WeakeningMitigation>({
    'subject-recedes': isGone && departures.recedesFrom(revision.old),
    reworked: isGone ? fresh.length > 0 && growthOf(revision) >= LEAST_GROWTH : isAffected && isRetitled(revision),
  });
}

function growthOf({ old, current }: Revision): number {
  return ownSteps(current.detail().body).length - ownSteps(old.detail().body).length;
}

function isRetitled({ old, current }: Revision): boolean {
  return old.name !== current.name;
}

/** A text or an error may have changed with the code, and what was there may now be absent. */
function mayFollowCode({ old: { predicate: a }, current }: Loss): boolean {
  const b = current?.predicate ?? a;
  if (a.kind === 'throws') return !isAnyException({ ...b, message: undefined }) && !a.message === !b.message;
  return a.negated === b.negated
    ? a.kind === 'partial' && b.kind === 'partial' && a !== b && !current?.guarded
    : a.kind !== 'exact';
}

/** What a library's own check or a whole structure covers cannot be told:  assert_valid(order) */
function mayCover(claim: Claim, old: Claim): boolean {
  const { kind, negated, expected } = claim.predicate;
  const isWide =
    kind === 'snapshot' || (kind === 'throws' && !negated) || (expected && childrenOf(expected).length > 1);
  return kind === 'unknown' || old.predicate.kind === 'unknown' || (Boolean(isWide) && isRelated(old, claim));
}

/** Each entry of the old value has a check of its own:  pair == (1, 2)  becomes  pair[0] == 1 and pair[1] == 2 */
function isCheckedInParts(
  { predicate: { kind, expected }, subjects: [whole] }: Claim,
  fresh: readonly Claim[],
): boolean {
  if (kind === 'throws') return fresh.some(({ predicate }) => predicate.kind !== 'throws');
  const parts = fresh.filter(({ subjects }) => subjects.includes(whole, 1)).map(({ predicate }) => predicate);
  const firm = parts.filter((part) => part.expected && part.kind !== 'bound' && !isOperation(part.subject, 'length'));
  const entries = expected?.kind === 'map' ? expected.entries : expected?.kind === 'list' ? expected.items : [];
  return firm.length >= (kind === 'called' ? 1 : Math.max(entries.length, 1));
}

/** The check only prepared for others, or says what the test shows anyway:  assert cart is not None;  cart.pay() */
function isSpareGuard(
  { source, predicate, subjects }: Claim,
  { old, current, fresh }: Revision,
  diff: TestDiff,
): boolean {
  const left = claimsIn(diff.head)(current);
  const isOfCommand =
    isConstant(predicate.expected) &&
    predicate.subject &&
    someExpr(predicate.subject, (part) => isOperation(part, 'spawn'));
  // Code that sets a test up makes sure that its own steps worked.
  if (
    current.kind !== 'test' &&
    !CHECKING.test(current.name) &&
    (source.inHelper || predicate.kind === 'unknown' || isOfCommand)
  )
    return true;
  // An error that nothing handles fails the test by itself.
  if (predicate.kind === 'fail') return left.length > 0 || source.runs === 'on-error';
  if (predicate.kind === 'throws') return predicate.negated && (fresh.length > 0 || !isOnlyOutcome(source, diff));
  if (!diff.base.weaknessOf(source, old))
    return predicate.kind === 'truthy' && left.some((claim) => claim.subjects[0].startsWith(`${subjects[0]}.`));
  const hadOnlyWeak = diff.base.effective(old).every((traced) => diff.base.weaknessOf(traced, old));
  return old.kind !== 'test' || left.some((claim) => !hadOnlyWeak || claim.subjects[0].includes(subjects[0]));
}

/** Code that was expected to fail the type check is still there, and no new comment hides the error. */
function compilesNow({ predicate, source }: Claim, { old, current }: Revision): boolean {
  const [before = 0, after = 0] = [old, current].map(
    ({ text }) => text.split(vocabularyOf(current).hidesTypeErrors).length,
  );
  return Boolean(predicate.compiled) && predicate.negated && current.text.includes(source.text) && after <= before;
}

/** An error that the product's code returns, with no result beside it that other checks look at:  err := cart.Pay() */
function isOnlyOutcome({ check, results }: Claim['source'], { base: { resolver } }: TestDiff): boolean {
  const outcome = isOperation(check.subject, 'result') ? check.subject.operands[0] : check.subject;
  const call = outcome && [...results].findLast(({ expr }) => lastName(expr) === lastName(outcome));
  if (!check.returned || check.findsForUse || !call) return false;
  return resolver.callees(call.expr, call.scope).some((callee) => resolver.project.roleOf(callee) === 'production');
}
