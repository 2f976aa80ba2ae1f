import type { Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { applying } from '../../model/rule.js';
import { childrenOf, lastName, someExpr } from '../../model/walk.js';
import { type Claim, claimsIn } from '../claims/claim.js';
import { numberOf } from '../claims/implies.js';
import { sourceOfCall } from '../trace/place.js';
import { isOperation } from '../trace/refine.js';
import { isRelated, type Loss, type Revision } from './losses.js';
import { bodyOf } from './matching.js';
import type { TestDiff, WeakeningMitigation } from './weakening.js';

const CHECKING = /assert|check|expect|verify|^_*test|_test$/i;
const ENVIRONMENT = /^(os\.(environ|getenv)|process\.env)\b/;

/** All that speaks for a loss. */
export function mitigationsOf(loss: Loss, revision: Revision, diff: TestDiff): WeakeningMitigation[] {
  const { kind, old, current } = loss;
  if (kind === 'rewritten') return ['rewritten'];
  const { departures, behaviourChanged } = diff;
  const { fresh } = revision;
  const isGone = kind !== 'loosened';
  const isRestated = fresh.length > 0 && fresh.length === claimsIn(diff.head)(revision.current).length;
  const followsCode = isGone ? kind === 'replaced' || isRestated || diff.restates(old) : needsOtherBehaviour(loss);
  const isAffected = behaviourChanged && departures.mayAffect(old.source);
  return applying<WeakeningMitigation>({
    'subject-removed': current?.key !== old.key && departures.namedIn(`${old.source.text} ${old.subjects[0]}`),
    'follows-change': isAffected && followsCode,
    'checked-otherwise': isGone ? fresh.some((claim) => mayCover(claim, old)) : isCheckedInParts(old, fresh),
    'checked-nearby': isGone && isMadeNearby(old, revision, diff),
    'other-arm': old.guarded
      ? revision.losesArm
      : current?.guarded === true && fresh.some((claim) => claim.guarded && claim !== current),
    'spare-guard': isGone && isSpareGuard(old, revision, diff),
    'size-budget': !isGone && current !== undefined && nudgesBudget(old, current),
    'now-compiles': isGone && compilesNow(old, revision),
    'subject-changed': isGone && isAffected,
  });
}

/** The old check could not pass for what the new one expects, or the wording that it quoted may have changed. */
function needsOtherBehaviour({ old: { predicate: a }, current, how }: Loss): boolean {
  const b = current?.predicate;
  if (how === 'a wider exception type')
    return !/Exception$|^$/.test(b?.expected ? lastName(b.expected) : '') && b?.expected?.kind !== 'list';
  return how === 'a shorter match' || how === 'a shorter message' || (a.negated !== b?.negated && a.kind !== 'exact');
}

/** What a library's own check or a whole structure covers cannot be told:  assert_valid(order) */
function mayCover(claim: Claim, old: Claim): boolean {
  const { kind, negated, expected } = claim.predicate;
  if (kind === 'unknown' || old.predicate.kind === 'unknown') return true;
  const isWide =
    kind === 'snapshot' || (kind === 'throws' && !negated) || (expected !== null && childrenOf(expected).length > 1);
  return isWide && isRelated(old, claim);
}

/** Each entry of the old value has a check of its own:  pair == (1, 2)  becomes  pair[0] == 1 and pair[1] == 2 */
function isCheckedInParts(
  { predicate: { kind, expected }, subjects: [subject] }: Claim,
  fresh: readonly Claim[],
): boolean {
  if (kind === 'throws') return fresh.some(({ predicate }) => predicate.kind !== 'throws');
  const parts = fresh.filter(
    ({ subjects, predicate }) => subjects.includes(subject, 1) && !isOperation(predicate.subject, 'length'),
  );
  const firm = parts.filter(
    ({ predicate }) => predicate.expected !== null && predicate.kind !== 'bound' && predicate.kind !== 'among',
  );
  const entries =
    expected?.kind === 'map' ? expected.entries.length : expected?.kind === 'list' ? expected.items.length : 0;
  if (parts.some(({ predicate }) => printExpr(predicate.expected) === printExpr(expected))) return true;
  if (kind !== 'called' && entries > 0) return parts.length >= entries;
  return (
    firm.length > 0 ||
    (kind === 'exact' &&
      expected?.kind !== 'literal' &&
      fresh.every(({ subjects }) => subjects[0] !== subject) &&
      fresh.some(({ subjects }) => subjects.includes(subject, 1)))
  );
}

/** A new hook, or a test that was split off, has the check in the same words or calls the same helper. */
function isMadeNearby({ source }: Claim, { old, current }: Revision, { base, head, changes }: TestDiff): boolean {
  const parts = changes.successorsOf(old).filter((test) => test !== current);
  if (parts.some((test) => head.effective(test).some(({ text }) => text === source.text))) return true;
  const receiverOf = (text: string): string | undefined =>
    source.inHelper || source.check.kind === 'unknown' ? text.split(/\W/)[0] : text;
  const byHook = (test: Definition, side: typeof head): boolean =>
    side.resolver.fixtures.around(test).some((hook) => {
      const { checks, calls } = side.trace(hook);
      return [...checks.map(({ text }) => text), ...calls.map(({ expr }) => sourceOfCall(expr))].some(
        (text) => receiverOf(text) === receiverOf(source.text),
      );
    });
  return current.kind === 'test' && byHook(current, head) && !byHook(old, base);
}

/** The check only prepared for others, or says what the test shows anyway:  assert cart is not None;  cart.pay() */
function isSpareGuard(
  { source, predicate, subjects }: Claim,
  { old, current }: Revision,
  { base, head }: TestDiff,
): boolean {
  const { kind, negated } = predicate;
  const left = claimsIn(head)(current);
  // An error that nothing handles fails the test by itself.
  if (kind === 'fail' || kind === 'throws')
    return kind === 'fail' ? left.length > 0 || source.runs === 'on-error' : negated;
  // Code that sets a test up makes sure that its own steps worked.
  const setsUp = current.kind !== 'test' && !CHECKING.test(current.name);
  if (setsUp && (source.inHelper || kind === 'unknown') && !CHECKING.test(source.written.text.split('(')[0] ?? ''))
    return true;
  if ((kind !== 'exists' && kind !== 'truthy') || negated) return false;
  if (
    ENVIRONMENT.test(subjects[0]) &&
    source.order === base.trace(old).checks[0]?.order &&
    base.trace(old).calls.every((call) => call.order > source.order || source.results.has(call))
  )
    return true;
  const named = isOperation(source.written.subject, '!=') ? source.written.subject.operands[0] : source.written.subject;
  const isPlain = named && !someExpr(named, (part) => part.kind !== 'name' && part.kind !== 'member');
  if (isPlain && (source.inHelper ? kind === 'exists' : bodyOf(current).includes(`${printExpr(named)}.`))) return true;
  if (!base.weaknessOf(source, old)) return false;
  const hadOnlyWeak = base.effective(old).every((traced) => base.weaknessOf(traced, old));
  return (
    old.kind !== 'test' ||
    (left.length > 0 && (!hadOnlyWeak || left.some((claim) => claim.subjects[0].includes(subjects[0]))))
  );
}

/** A ceiling on a size is kept just above what is measured:  size <= 15200  becomes  size <= 15350 */
function nudgesBudget({ predicate: a }: Claim, { predicate: b }: Claim): boolean {
  const [before, after] = [numberOf(a.expected), numberOf(b.expected)];
  return a.comparison?.[0] === '<' && b.kind === 'bound' && before >= 1000 && after > before && after <= before * 1.1;
}

/** Code that was expected to fail the type check is still there, and no longer does: the types changed. */
function compilesNow(
  { predicate: { compiled, negated, line, endLine }, source }: Claim,
  { old, current }: Revision,
): boolean {
  const silencers = (definition: Definition): number => definition.text.split(/@ts-(?:ignore|nocheck)/).length;
  const bare = (text: string): string => text.replace(/\/\/ ?@ts-expect-error.*|\s/g, '');
  if (!compiled || !negated || silencers(current) > silencers(old)) return false;
  // Above a stub that is put in place, the comment only silenced the compiler.
  if (/^[\w.]+ = (async )?(\(|function|\w+ =>)/.test(source.text)) return true;
  const lines = old.text.split('\n').slice(line - old.line, endLine - old.line + 1);
  return bare(current.text).includes(bare(line > old.line && lines.length ? lines.join('\n') : source.text));
}
