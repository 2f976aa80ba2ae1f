import type { Change, ChangeUnit } from '../../model/change.js';
import type { Coverage } from '../../model/coverage.js';

/** The changed functions that are worth a probe, least-evidenced first, then the largest change first. */
export function rankUnits(change: Change, coverage: Coverage | null): ChangeUnit[] {
  const touched = new Set(change.touchedTests.map(({ test }) => test));
  const strength = (unit: ChangeUnit): number => {
    const { reach, flows, related } = change.evidenceFor(unit);
    const measured = coverage?.ofUnit(unit.id);
    if (measured ? measured.covered < measured.executable : reach.state === 'not-reached') return 0;
    const constraining = flows.filter((flow) => flow.constrained);
    if (constraining.length > 0) return constraining.some((flow) => touched.has(flow.test)) ? 4 : 3;
    return related.some(({ test, path }) => path.length > 0 && touched.has(test)) ? 2 : 1;
  };
  return change.units
    .filter((unit) => !unit.incidental)
    .map((unit) => ({ unit, strength: strength(unit) }))
    .sort((left, right) => left.strength - right.strength || right.unit.size - left.unit.size)
    .map(({ unit }) => unit);
}
