import { groupBy } from '../../model/collections.js';
import type { BranchCoverage } from '../../model/coverage.js';

/** One account of the branches on a line. */
export interface BranchRecord extends BranchCoverage {
  /** The ids of those never taken, where the format has ids. They start with the format's name. */
  readonly missed?: readonly string[];
}

/** By line. A line has a record for each report, and for each time that a report lists it. */
export type Branches = Map<number, BranchRecord[]>;

/** One way that a line can go on. */
export interface BranchOutcome {
  readonly line: number;
  readonly id: string;
  readonly taken: boolean;
}

/** The record of each line. A branch that is listed twice was taken if either entry says so. */
export function byLine(format: string, outcomes: readonly BranchOutcome[]): [number, BranchRecord][] {
  return [...groupBy(outcomes, ({ line }) => line)].map(([line, own]) => {
    const taken = [...groupBy(own, ({ id }) => id)].map(([id, all]) => [id, all.some((each) => each.taken)] as const);
    return [line, namedBranches(format, new Map(taken))];
  });
}

function namedBranches(format: string, outcomes: ReadonlyMap<string, boolean>): BranchRecord {
  const missed = [...outcomes].flatMap(([id, taken]) => (taken ? [] : [`${format} ${id}`]));
  return { total: outcomes.size, taken: outcomes.size - missed.length, missed };
}

/** A branch is taken if any record says so. Records that only count may each have taken other ones. */
export function mergeBranches(records: readonly BranchRecord[]): BranchCoverage | null {
  const [first] = records;
  if (!first) return null;
  const { total } = first;
  if (records.some((record) => record.taken >= record.total)) return { total, taken: total };
  const formats = new Set(records.map(({ missed }) => missed?.[0]?.split(' ')[0]));
  if (formats.size > 1 || !first.missed)
    return {
      total,
      taken: Math.min(
        total,
        records.reduce((sum, { taken }) => sum + taken, 0),
      ),
    };
  return {
    total,
    taken: total - first.missed.filter((id) => records.every(({ missed }) => missed?.includes(id))).length,
  };
}
