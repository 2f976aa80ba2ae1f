import { ONLY_WINDOWS_OR_MAC } from '../../languages/surroundings.js';
import { groupBy, takePairs } from '../../model/collections.js';
import type { CaseRow, Definition } from '../../model/facts.js';
import { printExpr } from '../../model/print.js';
import { applying } from '../../model/rule.js';
import { printRow } from '../claims/claim.js';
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
  // Markers that give the same reason have one cause, in whichever files they stand.
  const causeOf = ({ test, applied: { marker } }: (typeof found)[number]): string => {
    const givesReason = marker.condition !== null || /["'`]\S+ \S+/.test(marker.text);
    return marker.kind !== 'only' && givesReason
      ? `${marker.text}\0${printExpr(marker.condition)}`
      : `${test.path}\0${marker.line}`;
  };
  return [...groupBy(found, causeOf).values()].flatMap((group): Weakening[] => {
    const applied = group[0]?.applied;
    if (!applied) return [];
    const mitigations = applying({ 'one-platform': ONLY_WINDOWS_OR_MAC.test(printExpr(applied.marker.condition)) });
    return [{ kind: 'marked', tests: group.map(({ test }) => test), applied, mitigations }];
  });
}

function isNewCarrier({ marker }: AppliedMarker, test: Definition, base: TestDiff['base']): boolean {
  const old = base.resolver.project.tree.text(test.path) ?? '';
  return !old.includes(marker.text.slice(0, 40));
}

function markedCaseExisted({ marker }: AppliedMarker, test: Definition, before: Definition): boolean {
  if (marker.subtest !== undefined) return before.text.includes(marker.subtest);
  const rowsOf = (definition: Definition): CaseRow[] => definition.detail().tables.flatMap((table) => table.rows ?? []);
  const row = rowsOf(test).find((found) => found.markers.includes(marker));
  return rowsOf(before).some((old) => row && printRow(old) === printRow(row) && old.markers.length === 0);
}
