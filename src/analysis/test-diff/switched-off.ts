import type { TouchedTest } from '../../model/change.js';
import { groupBy, memoize, takePairs } from '../../model/collections.js';
import type { CaseRow, Definition } from '../../model/facts.js';
import { printRow } from '../claims/claim.js';
import { has } from '../symbols/outline.js';
import { type AppliedMarker, isSwitchedOff, markersOf } from './markers.js';
import { bodyOf } from './matching.js';
import type { TestDiff, Weakening } from './weakening.js';

/** Skips, expected failures and focus marks that the change puts on tests. */
export function newMarkers({ changes, base, head }: TestDiff): Weakening[] {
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

function isNewCarrier({ marker }: AppliedMarker, test: Definition, base: TestDiff['base']): boolean {
  const old = base.resolver.project.tree.text(test.path) ?? '';
  return !old.includes(marker.text.slice(0, 40));
}

function markedCaseExisted({ marker }: AppliedMarker, test: Definition, before: Definition): boolean {
  const rowsOf = (definition: Definition): CaseRow[] => definition.detail().tables.flatMap((table) => table.rows ?? []);
  const row = rowsOf(test).find((found) => found.markers.includes(marker));
  return rowsOf(before).some((old) => row && printRow(old) === printRow(row) && old.markers.length === 0);
}

/** Tests that are still there, under a name or in a place where no runner looks. */
export function leftCollection({ changes, base, head }: TestDiff): Weakening[] {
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
