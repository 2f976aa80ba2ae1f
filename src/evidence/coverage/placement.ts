import { posix } from 'node:path';
import { once } from '../../model/collections.js';
import { UserError } from '../../model/errors.js';
import type { Tree } from '../../model/repository.js';
import { firstFew } from '../../model/words.js';
import { type ReportFile, WrongKindError } from '../report-files.js';
import { cleanPath, isAbsolutePath, type PathMatch, type ReportOrigin, TrackedPaths } from '../report-paths.js';
import type { Lines, ReportListing } from './listing.js';

/** A wanted file that a report names beyond doubt. */
export interface PlacedFile {
  /** In the report. */
  readonly name: string;
  readonly path: string;
  readonly lines: Lines;
}

/** Whether a name in a report could be one of these files, by its last segment alone. */
export function couldBeOneOf(paths: readonly string[]): (name: string) => boolean {
  const baseNames = new Set(paths.map((path) => posix.basename(path)));
  return (name) => baseNames.has(posix.basename(cleanPath(name)));
}

/** Ties the names in a set of reports to tracked files. */
export class ReportPlacement {
  /** Every tracked file that a report lists. */
  readonly listed = new Set<string>();
  /** Why a wanted file's name in a report cannot be told from another's. */
  readonly ambiguous = new Map<string, string>();
  private readonly tracked: TrackedPaths;
  private readonly modules: () => readonly GoModule[];

  constructor(
    tree: Tree,
    private readonly folders: Omit<ReportOrigin, 'report'>,
  ) {
    this.tracked = new TrackedPaths(tree.paths);
    this.modules = once(() => goModules(tree));
  }

  /** Refuses a report that names no tracked file. */
  place(file: ReportFile, { files, sources }: ReportListing): PlacedFile[] {
    const match = this.matcherFor(file, sources);
    const names = [...files.keys()];
    const matches = names.flatMap((name) => {
      const found = match(name);
      return found ? [{ name, ...found }] : [];
    });
    if (matches.length === 0) throw namesNoTrackedFile(file, names);
    const checkouts = new Set(matches.map(({ outside }) => outside));
    const placed: PlacedFile[] = [];
    for (const { name, paths } of matches.filter(({ outside }) => !isBelowCheckout(outside, checkouts))) {
      const lines = files.get(name);
      for (const path of paths) {
        this.listed.add(path);
        if (lines && paths.length > 1) this.ambiguous.set(path, ambiguity(file, name, paths));
        else if (lines) placed.push({ name, path, lines });
      }
    }
    return placed;
  }

  matcherFor(file: ReportFile, sources: readonly string[] = []): (name: string) => PathMatch | null {
    const match = this.tracked.matcherFor({ ...this.folders, report: file.path });
    return (name) => {
      const module = name.endsWith('.go') && this.modules().find(({ prefix }) => name.startsWith(prefix));
      const inModule = module && match(posix.join(this.folders.root, module.folder, name.slice(module.prefix.length)));
      const starts = isAbsolutePath(cleanPath(name)) ? [] : sources;
      return inModule || (strongest(starts.flatMap((source) => match(`${source}/${name}`) ?? [])) ?? match(name));
    };
  }
}

/** A name that fits equally well under two sources is ambiguous. */
function strongest(matches: readonly PathMatch[]): PathMatch | null {
  const strength = Math.max(...matches.map((match) => match.strength));
  const best = matches.filter((match) => match.strength === strength);
  return best[0] ? { ...best[0], paths: [...new Set(best.flatMap((match) => match.paths))] } : null;
}

/** Where other names show the checkout to be `/ci/`, `/ci/build/app.js` is an untracked file and not `app.js`. */
function isBelowCheckout(outside: string | null, checkouts: ReadonlySet<string | null>): boolean {
  if (!outside) return false;
  if (!isAbsolutePath(outside) && !outside.startsWith('..') && checkouts.has('')) return true;
  const above = [...outside.slice(0, -1).matchAll(/\//g)].map(({ index }) => outside.slice(0, index + 1));
  return above.some((folder) => folder !== '/' && checkouts.has(folder));
}

function namesNoTrackedFile({ name }: ReportFile, names: readonly string[]): UserError {
  if (names.length === 0) {
    return new WrongKindError(
      `${name} lists no source file.`,
      'Check which files the coverage tool is set to measure.',
    );
  }
  return new UserError(
    `${name} names no file that git tracks here; it lists ${firstFew(names, 3)}.`,
    "Measure this repository's source files, not a build of them, and keep the report in the package that it covers.",
  );
}

interface GoModule {
  readonly prefix: string;
  readonly folder: string;
}

/** A Go profile names files by their import path. Longest first, since modules nest. */
function goModules(tree: Tree): GoModule[] {
  const manifests = tree.paths.filter((path) => posix.basename(path) === 'go.mod');
  tree.preload(manifests);
  return manifests
    .flatMap((path) => {
      const name = /^\s*module\s+"?([^\s"]+)/m.exec(tree.text(path) ?? '')?.[1];
      return name ? [{ prefix: `${name}/`, folder: posix.dirname(path) }] : [];
    })
    .sort((first, second) => second.prefix.length - first.prefix.length);
}

/** The cause and the remedy, for a file whose name in a report fits others too. */
function ambiguity(file: ReportFile, name: string, paths: readonly string[]): string {
  return (
    `${file.name} lists "${name}", which fits ${firstFew(paths, 3)}. Write the report with paths from the ` +
    "repository's root (for pytest-cov, one --cov=. in place of several), or keep it in the package that it covers."
  );
}
