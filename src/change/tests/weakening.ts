import type { TouchedTest } from '../../model/change.js';
import { groupBy, memoize, takePairs } from '../../model/collections.js';
import type { CaseRow, Definition } from '../../model/facts.js';
import { has } from '../names/outline.js';
import { namesUsedBy } from '../reach/references.js';
import type { TestChanges } from './changes.js';
import { printRow } from './claims.js';
import { type Loss, Losses, type LossInput } from './losses.js';
import { type AppliedMarker, isSwitchedOff, markersOf } from './markers.js';
import { bodyOf } from './matcher.js';
import { removals } from './removals.js';

export type Weakening =
  /** `whole` is the suite or class, or the file's path, when all of its tests went. */
  | {
      readonly kind: 'deleted' | 'commented-out';
      readonly tests: readonly Definition[];
      readonly whole: Definition | string | null;
    }
  /** `now` is what stands in the head: a definition that no runner collects, or the path of such a file. */
  | { readonly kind: 'uncollected'; readonly tests: readonly Definition[]; readonly now: Definition | string }
  | { readonly kind: 'marked'; readonly tests: readonly Definition[]; readonly applied: AppliedMarker }
  | {
      readonly kind: 'reduced';
      readonly test: Definition;
      readonly before: Definition;
      readonly losses: readonly Loss[];
    };

export interface WeakeningInput extends Omit<LossInput, 'touched'> {
  readonly changes: TestChanges;
  readonly pathAfter: (oldPath: string) => string;
  readonly lineAfter: (oldPath: string, line: number) => number;
  /** A changed test file could not be parsed, so that a missing test may have moved there. */
  readonly unreadText: string;
}

/** Everything that the change takes away from the tests. */
export function weakeningsOf(input: WeakeningInput): Weakening[] {
  const { changes, base, head } = input;
  const users = [...changes.touched, ...changes.support];
  const called = new Set(users.flatMap(({ test }) => [...namesUsedBy(test)]));
  const removedNames = new Set(changes.removed.map(({ name }) => name));
  // A new function that nothing calls holds no checks that run.
  const idle = changes.support.filter(
    ({ test, before }) =>
      !before && !called.has(test.name) && !has(test, 'hook') && (!has(test, 'fixture') || removedNames.has(test.name)),
  );
  const idleSet = new Set(idle);
  const losses = new Losses({ ...input, touched: users.filter((user) => !idleSet.has(user)) });
  const reduced = users.flatMap(({ test, before }): Weakening[] => {
    if (!before || (test.kind === 'test' && (isSwitchedOff(test, head) || isSwitchedOff(before, base)))) return [];
    const found = losses.between(before, test);
    return found.length ? [{ kind: 'reduced', test, before, losses: found }] : [];
  });
  return [...newMarkers(input), ...leftCollection(input), ...removals(input, losses, idle), ...withoutEchoes(reduced)];
}

/** What a helper or a shared table lost is reported once, and not again for each test that uses it. */
function withoutEchoes(all: readonly Weakening[]): Weakening[] {
  const sharedRow = (found: Weakening): unknown => {
    const [loss, ...more] = found.kind === 'reduced' ? found.losses : [];
    return found.kind === 'reduced' && loss?.kind === 'lost-case' && !more.length
      ? `${found.before.path}:${loss.rows[0]?.line}`
      : found;
  };
  const reduced = [...groupBy(all, sharedRow).values()].flatMap((group) => group.slice(0, 1));
  const inHelpers = reduced.some((found) => found.kind === 'reduced' && found.test.kind !== 'test');
  const own = (loss: Loss): boolean =>
    loss.kind === 'loosened'
      ? !loss.before.inHelper
      : loss.kind === 'lost-case' || loss.checks.some((check) => !check.inHelper);
  return reduced.filter(
    (found) => !inHelpers || found.kind !== 'reduced' || found.test.kind !== 'test' || found.losses.some(own),
  );
}

function newMarkers({ changes, base, head }: WeakeningInput): Weakening[] {
  const found = changes.touched.flatMap(({ test, before }) => {
    const current = new Set(markersOf(test, head));
    const old = new Set(before ? markersOf(before, base) : []);
    const wasOff = before !== null && isSwitchedOff(before, base);
    const family = ({ marker, ofCase }: AppliedMarker): string => `${marker.kind === 'only'} ${ofCase}`;
    takePairs(old, current, (applied) => `${family(applied)} ${applied.always}`);
    takePairs(old, current, family, (applied) => (applied.always ? null : family(applied)));
    const hadCondition =
      before !== null && markersOf(before, base).some(({ marker, ofCase }) => marker.kind !== 'only' && !ofCase);
    const counts = (applied: AppliedMarker): boolean => {
      if (applied.marker.kind === 'only') return true;
      if (wasOff) return false;
      if (applied.ofCase) return before !== null && markedCaseExisted(applied, test, before);
      if (before) return applied.always || !hadCondition;
      // A new test counts when it is switched off by its own marker or by a new one, and has something to run.
      return applied.always && bodyOf(test) !== '' && (applied.carrier === test || isNewCarrier(applied, test, base));
    };
    const applied = [...current].find(counts);
    return applied ? [{ test, applied }] : [];
  });
  return [...groupBy(found, ({ test, applied }) => `${test.path}\0${applied.marker.line}`).values()].flatMap((group) =>
    group[0] ? [{ kind: 'marked', tests: group.map(({ test }) => test), applied: group[0].applied }] : [],
  );
}

function isNewCarrier({ marker }: AppliedMarker, test: Definition, base: WeakeningInput['base']): boolean {
  const old = base.resolver.project.tree.text(test.path) ?? '';
  return !old.includes(marker.text.slice(0, 40));
}

function markedCaseExisted({ marker }: AppliedMarker, test: Definition, before: Definition): boolean {
  const rowsOf = (definition: Definition): CaseRow[] => definition.detail().tables.flatMap((table) => table.rows ?? []);
  const row = rowsOf(test).find((found) => found.markers.includes(marker));
  return rowsOf(before).some((old) => row && printRow(old) === printRow(row) && old.markers.length === 0);
}

/** Tests that are still there, under a name or in a place where no runner looks. */
function leftCollection({ changes, base, head }: WeakeningInput): Weakening[] {
  const [before, after] = [base.resolver.project, head.resolver.project];
  const inherited = memoize((owner: Definition): boolean =>
    after.tree.paths.some(
      (path) =>
        after.collects(path) &&
        (path === owner.path || changes.touched.some(({ test }) => test.path === path)) &&
        (after.facts(path)?.definitions ?? []).some(
          (found) => found.kind === 'class' && found !== owner && found.text.includes(owner.name),
        ),
    ),
  );
  const placeOf = ({ test, before: old }: TouchedTest): Definition | string | null => {
    if (!old || !before.collects(old.path) || has(old, 'uncollected')) return null;
    if (test.owner?.kind === 'class' && inherited(test.owner)) return null;
    // A file that stays where it was leaves the run by a change of settings, which is a matter of gates.
    if (!after.collects(test.path)) return test.path === old.path ? null : test.path;
    return has(test, 'uncollected') ? (test.owner ?? test) : null;
  };
  return [...groupBy([...changes.moved, ...changes.touched], placeOf)].flatMap(([now, group]) =>
    now === null ? [] : [{ kind: 'uncollected', now, tests: group.map(({ test, before: old }) => old ?? test) }],
  );
}
