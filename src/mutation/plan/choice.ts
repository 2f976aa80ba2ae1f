import type { Change, ChangeUnit } from '../../model/change.js';
import type { Coverage } from '../../model/coverage.js';
import { firstFew } from '../../model/words.js';
import type { Sightings } from '../sightings.js';
import { keeping, type PlannedFamily, type Probe, type Subject } from './probe.js';

export const DEFAULT_MAX_PROBES = 200;

/** What is known, once the unmodified tests have run, of where probes are worth their time. */
export interface Grounds {
  readonly change: Change;
  readonly coverage: Coverage | null;
  readonly sightings: Sightings | null;
  readonly maxProbes: number | null;
}

/** The functions take turns, and every line gets one mutant before any gets a second. */
export function chooseMutants({ subjects, notes }: PlannedFamily, { sightings, maxProbes }: Grounds): PlannedFamily {
  const wholes = subjects.flatMap(({ whole }) => whole ?? []);
  const [firsts = [], ...others] = byDepth(subjects);
  // A small number is better spent on lines: an emptied body is seldom missed.
  const all = maxProbes === null ? [wholes, firsts, ...others].flat() : [firsts, wholes, ...others].flat();
  const costly = all.filter((probe) => maxProbes !== null || !sightings?.showsUnrun(probe));
  const limit = maxProbes ?? DEFAULT_MAX_PROBES;
  const left = new Set(costly.slice(limit));
  const note = `PTG006 chose ${limit} of ${costly.length} possible edits; max-probes sets how many.`;
  return { subjects: keeping(subjects, (probe) => !left.has(probe)), notes: [...(left.size ? [note] : []), ...notes] };
}

/** The functions that a test runs, as a whole before any goes by hunk. */
export function chooseRollbacks({ subjects, notes }: PlannedFamily, grounds: Grounds): PlannedFamily {
  const { change, coverage, sightings, maxProbes } = grounds;
  const isReached = (unit: ChangeUnit): boolean =>
    (sightings?.coverageOf(unit.id) ?? coverage?.ofUnit(unit.id))?.ran ??
    change.evidenceFor(unit).reach.state === 'reached';
  const reached = keeping(subjects, ({ unit }) => unit !== null && isReached(unit));
  const unreached = subjects.flatMap(({ whole }) => (whole?.unit && !isReached(whole.unit) ? [whole.unit.symbol] : []));
  const all = [...reached.flatMap(({ whole }) => whole ?? []), ...byDepth(reached).flat()];
  const limit = maxProbes ?? DEFAULT_MAX_PROBES;
  const chosen = new Set(all.slice(0, limit));
  const added = [
    all.length > limit && `PTG009 chose ${limit} of ${all.length} possible rollbacks; max-probes sets how many.`,
    unreached.length > 0 && `PTG009 did not roll back ${firstFew(unreached, 3)}: no test is known to reach there.`,
  ];
  return {
    subjects: keeping(subjects, (probe) => chosen.has(probe)),
    notes: [...notes, ...added.filter((note) => note !== false)],
  };
}

/** The first probe of every line, then the second of every line, and so on. */
export function byDepth(subjects: readonly Subject[]): Probe[][] {
  return columnsOf(columnsOf(subjects.map(({ lines }) => lines)).flat());
}

function columnsOf<Item>(rows: readonly (readonly Item[])[]): Item[][] {
  const columns: Item[][] = [];
  for (const row of rows) {
    for (const [place, item] of row.entries()) {
      columns[place] ??= [];
      columns[place].push(item);
    }
  }
  return columns;
}
