import { posix, relative } from 'node:path';
import { append } from '../model/collections.js';

/** Where a report was written. All three are absolute. */
export interface ReportOrigin {
  readonly root: string;
  readonly cwd: string;
  readonly report: string;
}

/** The tracked files that a name in a report may mean. */
export interface PathMatch {
  /** More than one where the name is ambiguous. */
  readonly paths: readonly string[];
  readonly strength: number;
  /** The part of the name that lies outside the repository; null where that says nothing about the checkout. */
  readonly outside: string | null;
}

const Strength = { exact: 3, wholePath: 2, suffix: 1 } as const;
const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;
const RUNNER_WORKSPACE = /^.*?\/(?:_?work|__w|a)\/([^/]+)\/\1\//;
const INSTALLED = /^.*\/(?:site|dist)-packages\//;
/** Languages whose tools name a file by its dotted module or class. */
const DOTTED_EXTENSIONS = ['.py', '.java', '.kt', '.scala', '.groovy', '.cs', '.php'];

/** With forward slashes, and without padding or a `file:` scheme. */
export function cleanPath(name: string): string {
  const slashed = name.trim().replaceAll('\\', '/');
  return posix.normalize(slashed.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, ''));
}

export function isAbsolutePath(cleanName: string): boolean {
  return ABSOLUTE.test(cleanName);
}

/** Finds tracked files by the names that other tools, on other machines, give them. */
export class TrackedPaths {
  private readonly all: ReadonlySet<string>;
  /** Each path under its last segment, its last two, and so on. */
  private readonly byEnding = new Map<string, string[]>();

  constructor(paths: readonly string[]) {
    this.all = new Set(paths);
    for (const path of paths) for (const ending of endingsOf(path)) append(this.byEnding, ending, path);
  }

  /** The matcher for the names in one report. It answers null for a name that fits no tracked file. */
  matcherFor(origin: ReportOrigin): (name: string) => PathMatch | null {
    const root = posix.join(cleanPath(origin.root), '/');
    const folders = foldersOf(origin);
    return (rawName) => {
      const name = cleanPath(rawName);
      if (INSTALLED.test(name)) return this.installed(name.replace(INSTALLED, ''), folders);
      if (name.startsWith(root)) return this.exact(name.slice(root.length), [''], root);
      if (!isAbsolutePath(name)) return this.exact(name, folders, '') ?? this.bySuffix(name, folders);
      const workspace = RUNNER_WORKSPACE.exec(name)?.[0];
      const inWorkspace = workspace ? this.exact(name.slice(workspace.length), [''], workspace) : null;
      return inWorkspace ?? this.bySuffix(name, folders);
    };
  }

  private exact(name: string, folders: readonly string[], outside: string): PathMatch | null {
    const path = folders.map((folder) => posix.join(folder, name)).find((candidate) => this.all.has(candidate));
    return path === undefined ? null : { paths: [path], strength: Strength.exact, outside };
  }

  /** An installed copy of the repository's own package keeps its whole import path. */
  private installed(importPath: string, folders: readonly string[]): PathMatch | null {
    const paths = this.byEnding.get(importPath);
    return paths ? { paths: nearest(paths, importPath, folders), strength: Strength.suffix, outside: null } : null;
  }

  private bySuffix(name: string, folders: readonly string[]): PathMatch | null {
    const ending = endingsOf(name).find((candidate) => this.byEnding.has(candidate));
    if (ending === undefined) return null;
    const outside = name.slice(0, -ending.length);
    if (outside.includes('node_modules/')) return null;
    const paths = nearest(this.byEnding.get(ending) ?? [], ending, folders);
    const hasFolder = ending.includes('/');
    const whole = folders.some((folder) => paths.includes(folder + ending));
    // What is cut off must be a place on another machine, a module's address or a way up, not a folder of ours.
    const foreign = isAbsolutePath(name) || /^[^/]*\./.test(outside);
    const credible = outside === '' || (foreign ? whole || hasFolder : whole && hasFolder);
    return credible ? { paths, strength: whole && hasFolder ? Strength.wholePath : Strength.suffix, outside } : null;
  }
}

/** Splits a name such as `tests.test_tax.TestTax` into its file and what follows. With no file, all of it follows. */
export function dottedModule(
  dotted: string,
  filesNamed: (name: string) => readonly string[],
): { paths: readonly string[]; members: readonly string[] } {
  const parts = dotted.split(/[.$]/);
  for (let length = parts.length; length > 0; length--) {
    const stem = parts.slice(0, length).join('/');
    const paths = DOTTED_EXTENSIONS.flatMap((extension) => filesNamed(stem + extension));
    if (paths.length > 0) return { paths, members: parts.slice(length) };
  }
  return { paths: [], members: parts };
}

/** Longest first. */
function endingsOf(path: string): string[] {
  const endings = [path];
  for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
    endings.push(path.slice(slash + 1));
  }
  return endings;
}

/** The folders that a report's names may start from: those around it, the current one, then the root as ''. */
function foldersOf({ root, cwd, report }: ReportOrigin): string[] {
  const upFrom = (path: string): string[] => {
    const segments = cleanPath(relative(root, path)).split('/');
    if (segments[0] === '..' || segments[0] === '.') return [];
    return segments.map((_, dropped) => `${segments.slice(0, segments.length - dropped).join('/')}/`);
  };
  return [...new Set([...upFrom(report).slice(1), ...upFrom(cwd), ''])];
}

/** Of files with the same ending, those in the report's own package. */
function nearest(paths: readonly string[], ending: string, folders: readonly string[]): readonly string[] {
  if (paths.length === 1) return paths;
  for (const folder of folders) {
    if (paths.includes(folder + ending)) return [folder + ending];
    const inside = paths.filter((path) => path.startsWith(folder));
    if (inside.length > 0) return inside;
  }
  return paths;
}
