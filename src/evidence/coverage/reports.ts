import { append } from '../../model/collections.js';
import type { Tree } from '../../model/repository.js';
import { readReports } from '../report-files.js';
import type { Branches } from './branches.js';
import { readCoverageFile } from './formats.js';
import { type Lines, ReportListing } from './listing.js';
import { couldBeOneOf, ReportPlacement } from './placement.js';

/** What a set of coverage reports says, by tracked path. */
export interface Measurements {
  /** Every tracked file that a report lists. */
  readonly listed: ReadonlySet<string>;
  /** For the wanted files, each report's account. They stay apart, since tools differ on which lines they list. */
  readonly lines: ReadonlyMap<string, readonly Lines[]>;
  /** For the wanted files, the branches in each report. */
  readonly branches: ReadonlyMap<string, readonly Branches[]>;
  /** Why a file's name in a report cannot be told from another's. */
  readonly ambiguous: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

export function readCoverageReports(
  patterns: readonly string[],
  { root, cwd }: { readonly root: string; readonly cwd: string },
  tree: Tree,
  wanted: readonly string[],
): Measurements {
  const placement = new ReportPlacement(tree, { root, cwd });
  const isWanted = couldBeOneOf(wanted);
  const lines = new Map<string, Lines[]>();
  const branches = new Map<string, Branches[]>();
  const { notes } = readReports(patterns, cwd, 'coverage report', (file) => {
    const listing = new ReportListing(isWanted);
    readCoverageFile(file, listing);
    for (const placed of placement.place(file, listing)) {
      append(lines, placed.path, placed.lines);
      append(branches, placed.path, listing.branchesOf(placed.lines));
    }
  });
  return { listed: placement.listed, ambiguous: placement.ambiguous, lines, branches, notes };
}
