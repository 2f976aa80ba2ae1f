import type { Tree } from '../../model/repository.js';
import { append } from '../collections.js';
import { readReports } from '../report-files.js';
import { readCoverageFile } from './formats.js';
import { type Lines, Listing } from './listing.js';
import { ambiguity, couldBeOneOf, placer } from './placement.js';

/** What a set of coverage reports says, by tracked path. */
export interface Measurements {
  /** Every tracked file that a report lists. */
  readonly listed: ReadonlySet<string>;
  /** For the wanted files, each report's account. They stay apart, since tools differ on which lines they list. */
  readonly lines: ReadonlyMap<string, readonly Lines[]>;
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
  const place = placer(tree, root, cwd);
  const isWanted = couldBeOneOf(wanted);
  const listed = new Set<string>();
  const lines = new Map<string, Lines[]>();
  const ambiguous = new Map<string, string>();
  const { notes } = readReports(patterns, cwd, 'coverage report', (file) => {
    const listing = new Listing(isWanted);
    readCoverageFile(file, listing);
    for (const [name, paths] of place(file, listing)) {
      const account = listing.files.get(name);
      for (const path of paths) {
        listed.add(path);
        if (account && paths.length > 1) ambiguous.set(path, ambiguity(file, name, paths));
        else if (account) append(lines, path, account);
      }
    }
  });
  return { listed, lines, ambiguous, notes };
}
