import { groupBy, takePairs } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr, printSteps } from '../../model/print.js';
import { lastName, ownSteps } from '../../model/walk.js';
import { wordsOf } from '../../model/words.js';
import { itemsOfAll } from '../checks/empty-results.js';
import { type Claim, claimsIn, wordingOf } from '../claims/claim.js';
import { type IsSubtype, implies } from '../claims/implies.js';
import { loosening } from '../claims/loosening.js';
import { isOperation } from '../expressions.js';
import { definitionsIn } from '../symbols/modules.js';
import { sourceOfCall } from '../trace/place.js';
import { vocabularyOf } from '../vocabulary.js';
import type { TestDiff } from './weakening.js';

/** Comparing more claims than this with each other would take quadratic time. */
const MAX_RIVALS = 200;

/** A claim of the base that no claim of the head implies. */
export interface Loss {
  /** `rewritten`: a new claim is about the same thing. `replaced`: the new one is about something else. */
  readonly kind: 'loosened' | 'rewritten' | 'replaced' | 'lost-check';
  readonly old: Claim;
  /** What stands in its place. */
  readonly current?: Claim;
  readonly how?: string;
}

/** The two versions of one test or helper. */
export interface Revision {
  readonly old: Definition;
  readonly current: Definition;
  readonly losses: readonly Loss[];
  /** The claims that only the head makes. */
  readonly fresh: readonly Claim[];
  /** An arm of a branch has become the whole test. */
  readonly losesArm: boolean;
}

export function revisionOf(old: Definition, current: Definition, diff: TestDiff): Revision {
  const [was, is] = [claimsIn(diff.base)(old), claimsIn(diff.head)(current)];
  const [before, after] = [new Set(was), new Set(is)];
  const momentOf = momentsIn(old, current, was, is);
  const kept = [
    (claim: Claim) => `${claim.key} ${momentOf(claim)}`,
    (claim: Claim) => claim.key,
    ({ source }: Claim) => wordingOf(source),
  ].flatMap((keyOf) => takePairs(before, after, keyOf));
  // What a helper claims is compared in the helper, as long as the test calls it in the same way.
  const callsIn = (side: TestDiff['head'], test: Definition): Set<string> =>
    new Set(side.trace(test).calls.map(({ expr }) => sourceOfCall(expr)));
  const [oldCalls, calls] = [callsIn(diff.base, old), callsIn(diff.head, current)];
  const isOwn = ({ source }: Claim): boolean =>
    !(oldCalls.has(source.text) && calls.has(source.text) && (source.inHelper || source.check.kind === 'unknown'));
  const keptKeys = new Set(kept.map(([, claim]) => claim.key));
  const fresh = [...after].filter(isOwn);

  const isSubtype = subtypesIn(old, diff);
  const byRoot = groupBy(before.size ? is.flatMap((claim) => [claim, ...claim.instances()]) : [], (claim) =>
    claim.subjects.at(-1),
  );
  const isImplied = (claim: Claim): boolean =>
    diff.gainedClaims().has(claim.key) ||
    (byRoot.get(claim.subjects.at(-1)) ?? [])
      .slice(0, MAX_RIVALS)
      .some((other) => momentOf(other) === momentOf(claim) && implies(other, claim, isSubtype));
  const lost = [...before].filter(
    (claim) => !claim.source.presumed && isOwn(claim) && !isImplied(claim) && !claim.instances().every(isImplied),
  );

  // A second copy of a kept check does not make up for a lost one, unless both expect the same value:
  //   assert total == 5;  assert tax == 1    becomes    assert total == 5;  assert total == 5
  const expected = new Set(lost.map(({ predicate }) => printExpr(predicate.expected)));
  const rivals = fresh.filter(
    ({ key, predicate }) => !keptKeys.has(key) || expected.has(printExpr(predicate.expected)),
  );
  const newlyGuarded = kept
    .filter(([one, other]) => !one.guarded && other.guarded && one.predicate.kind !== 'fail' && !one.source.presumed)
    .map(
      ([one, other]): Loss => ({ kind: 'loosened', old: one, current: other, how: 'it runs only under a condition' }),
    );
  const successions = withSuccessors(lost, rivals.slice(0, MAX_RIVALS), isSubtype);
  const losses = [...newlyGuarded.slice(0, 1), ...successions.map((loss) => orEmptied(loss, is, old, current))];
  return { old, current, losses, fresh: rivals, losesArm: kept.some(([one, other]) => one.guarded && !other.guarded) };
}

/**
 * A check of one value that becomes a check of all items is looser, unless another claim is about those items:
 *   assert links[0].kind == "plain"        assert all(link.kind == "plain" for link in links)
 */
function orEmptied(loss: Loss, claims: readonly Claim[], old: Definition, current: Definition): Loss {
  const successor = loss.current;
  if (!successor || loss.kind === 'loosened' || loss.old.source.eachOf || itemsOfAll(loss.old.source, old)) return loss;
  const items = printExpr(itemsOfAll(successor.source, current));
  const isOfItems = ({ source, subjects }: Claim): boolean =>
    !itemsOfAll(source, current) && subjects.some((subject) => subject.includes(items));
  return !items || claims.some(isOfItems) ? loss : { ...loss, kind: 'loosened', how: 'it holds for an empty result' };
}

/**
 * Where a test still acts as it did, a claim belongs to the moment at which it is made:
 *   assert alarms == 0;  door.open();  assert alarms == 0
 */
function momentsIn(
  old: Definition,
  current: Definition,
  was: readonly Claim[],
  is: readonly Claim[],
): (claim: Claim) => number {
  const actionsOf = (test: Definition, claims: readonly Claim[]): ReturnType<typeof ownSteps> => {
    const lines = new Set(claims.flatMap(({ source }) => (source.presumed ? [] : [source.line])));
    return ownSteps(test.detail().body).filter(
      ({ kind, line }) => (kind === 'evaluate' || kind === 'assign' || kind === 'mock') && !lines.has(line),
    );
  };
  const [before, after] = [actionsOf(old, was), actionsOf(current, is)];
  if (before.length > MAX_RIVALS || printSteps(before) !== printSteps(after)) return () => 0;
  const ofBase = new Set(was.map(({ source }) => source));
  return ({ source }) => (ofBase.has(source) ? before : after).findLastIndex(({ endLine }) => endLine < source.line);
}

function subtypesIn(old: Definition, { base: { resolver } }: TestDiff): IsSubtype {
  const { broadExceptions } = vocabularyOf(old);
  return (type, wider) =>
    (broadExceptions.test(lastName(wider)) && !broadExceptions.test(lastName(type))) ||
    definitionsIn(resolver.resolve(type, old)).some((found) => {
      const { classes, outsideBase } = resolver.lineage(found);
      return [...classes.slice(1).map(({ name }) => name), outsideBase].includes(lastName(wider));
    });
}

/** Gives each lost claim the new one that most likely took its place. The closest relations choose first. */
function withSuccessors(lost: readonly Claim[], rivals: readonly Claim[], isSubtype: IsSubtype): Loss[] {
  const howLooser = (old: Claim, rival: Claim): string | null =>
    loosening(old, rival, isSubtype) ??
    (isAbout(old, rival) ? loosening(old, { ...rival, subjects: old.subjects }, isSubtype) : null);
  const relations: [Loss['kind'], (old: Claim, rival: Claim) => boolean][] = [
    ['rewritten', (old, rival) => isAbout(old, rival) && !howLooser(old, rival)],
    ['loosened', (old, rival) => isAbout(old, rival)],
    ['rewritten', (old, rival) => aspectOf(old) === aspectOf(rival) && expectsSame(old, rival)],
    ['loosened', (old, rival) => howLooser(old, rival) !== null],
    ['rewritten', isRelated],
    ['replaced', () => true],
  ];
  const taken = new Map<Claim, number>();
  const found = new Map<Claim, Loss>();
  for (const [kind, relates] of relations) {
    for (const old of lost.filter((claim) => !found.has(claim))) {
      // The claims of one line go together:  assert a == 1 and b == 2
      const current = rivals.find(
        (rival) => (taken.get(rival) ?? old.source.line) === old.source.line && relates(old, rival),
      );
      if (!current) continue;
      taken.set(current, old.source.line);
      found.set(old, { kind, old, current, how: howLooser(old, current) ?? undefined });
    }
  }
  return lost.map((old) => found.get(old) ?? { kind: 'lost-check', old });
}

/** The same subject, by its value or by the name that the test has for it. */
function isAbout(old: Claim, rival: Claim): boolean {
  const nameOf = ({ source: { written, inHelper } }: Claim): string => {
    const subject =
      written.subject?.kind === 'operation' && written.kind === 'truthy'
        ? written.subject.operands[0]
        : written.subject;
    return inHelper || subject?.kind === 'literal' ? '' : printExpr(subject);
  };
  return (
    (old.subjects[0] !== '' && old.subjects[0] === rival.subjects[0]) ||
    (nameOf(old) !== '' && nameOf(old) === nameOf(rival))
  );
}

/** The member or function that a claim looks at: `total` in `invoice(3).total`. */
function aspectOf({ predicate }: Claim): string {
  let subject = predicate.subject ?? undefined;
  while (subject?.kind === 'index' || isOperation(subject, 'length'))
    subject = subject.kind === 'index' ? subject.object : subject.operands[0];
  return subject ? lastName(subject) || printExpr(subject) : '';
}

function expectsSame({ predicate: a }: Claim, { predicate: b }: Claim): boolean {
  return a.expected !== null && a.negated === b.negated && printExpr(a.expected) === printExpr(b.expected);
}

/** One names what the other looks at or expects:  os.path.exists(old)  and  old.exists() */
export function isRelated(old: Claim, rival: Claim): boolean {
  const words = (text: string): string[] => wordsOf(text).match(/\p{L}{2,}/gu) ?? [];
  const names = ({ predicate: { subject, expected, message } }: Claim, text: string): boolean => {
    const said = new Set(words([subject, expected, message].map(printExpr).join(' ')));
    return words(text).some((word) => said.has(word));
  };
  return (
    expectsSame(old, rival) ||
    names(rival, `${aspectOf(old)} ${printExpr(old.predicate.expected)}`) ||
    names(old, aspectOf(rival))
  );
}
