import { posix } from 'node:path';
import { distinct } from '../../model/collections.js';
import type { Tree } from '../../model/repository.js';
import { SAMPLE } from '../settings/files.js';

/** The project's own files with such a path, read ahead. */
export function filesMatching(tree: Tree, pattern: RegExp): string[] {
  const paths = tree.paths.filter((path) => pattern.test(path) && !SAMPLE.test(path));
  tree.preload(paths);
  return paths;
}

/** A folder and those above it, nearest first: `a/b`, `a`, `.`. */
export function lineage(folder: string): string[] {
  return folder === '.' ? [folder] : [folder, ...lineage(posix.dirname(folder))];
}

/** The folders that lie in none of the others. */
export function outermost(folders: readonly string[]): string[] {
  const all = new Set(folders);
  return distinct(folders).filter(
    (folder) =>
      !lineage(folder)
        .slice(1)
        .some((above) => all.has(above)),
  );
}

/** Where a build starts: the outermost folders with such a file. */
export function buildRoots(tree: Tree, manifest: RegExp): string[] {
  return outermost(filesMatching(tree, manifest).map((path) => posix.dirname(path)));
}

/** The paths under a folder, relative to it. */
export function pathsUnder(folder: string, paths: readonly string[]): readonly string[] {
  if (folder === '.') return paths;
  return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}

/** A table of a manifest; empty where there is none. */
export function tableAt(document: unknown, ...keys: string[]): Readonly<Record<string, unknown>> {
  const table = typeof document === 'object' && document !== null ? (document as Record<string, unknown>) : {};
  const [key, ...rest] = keys;
  return key === undefined ? table : tableAt(table[key], ...rest);
}
