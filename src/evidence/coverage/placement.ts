import { posix } from 'node:path';
import { UserError } from '../../model/errors.js';
import type { Tree } from '../../model/repository.js';
import { someOf } from '../collections.js';
import { type ReportFile, WrongKindError } from '../report-files.js';
import { cleanPath, isAbsolutePath, type PathMatch, TrackedPaths } from '../report-paths.js';
import type { Listing } from './listing.js';

/** The tracked files that each name in a report may mean. Names that fit none are left out. */
export type Placement = ReadonlyMap<string, readonly string[]>;

/** Whether a name in a report could be one of these files, by its last segment alone. */
export function couldBeOneOf(paths: readonly string[]): (name: string) => boolean {
  const baseNames = new Set(paths.map((path) => posix.basename(path)));
  return (name) => baseNames.has(posix.basename(cleanPath(name)));
}

/** The function that it returns refuses a report which names no tracked file. */
export function placer(tree: Tree, root: string, cwd: string): (file: ReportFile, listing: Listing) => Placement {
  const tracked = new TrackedPaths(tree.paths);
  let modules: readonly GoModule[] | undefined;

  return (file, { files, sources }) => {
    const match = tracked.matcherFor({ root, cwd, report: file.path });
    const matchName = (name: string): PathMatch | null => {
      if (name.endsWith('.go')) {
        modules ??= goModules(tree);
        const module = modules.find(({ prefix }) => name.startsWith(prefix));
        const inModule = module && match(posix.join(root, module.folder, name.slice(module.prefix.length)));
        if (inModule) return inModule;
      }
      const starts = isAbsolutePath(cleanPath(name)) ? [] : sources;
      return strongest(starts.flatMap((source) => match(`${source}/${name}`) ?? [])) ?? match(name);
    };
    const names = [...files.keys()];
    const matches = names.map((name) => [name, matchName(name)] as const);
    const checkouts = new Set(matches.map(([, found]) => found?.outside));
    const placement = new Map<string, readonly string[]>();
    for (const [name, found] of matches) {
      if (found && !isBelowCheckout(found.outside, checkouts)) placement.set(name, found.paths);
    }
    if (placement.size === 0) throw namesNoTrackedFile(file, names);
    return placement;
  };
}

/** A name that fits equally well under two sources is ambiguous. */
function strongest(matches: readonly PathMatch[]): PathMatch | null {
  const strength = Math.max(...matches.map((match) => match.strength));
  const best = matches.filter((match) => match.strength === strength);
  return best[0] ? { ...best[0], paths: [...new Set(best.flatMap((match) => match.paths))] } : null;
}

/** Where other names show the checkout to be `/ci/`, `/ci/build/app.js` is an untracked file and not `app.js`. */
function isBelowCheckout(outside: string | null, checkouts: ReadonlySet<string | null | undefined>): boolean {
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
    `${name} names no file that git tracks here; it lists ${someOf(names)}.`,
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
export function ambiguity(file: ReportFile, name: string, paths: readonly string[]): string {
  return (
    `${file.name} lists "${name}", which fits ${someOf(paths)}. Write the report with paths from the ` +
    "repository's root (for pytest-cov, one --cov=. in place of several), or keep it in the package that it covers."
  );
}
