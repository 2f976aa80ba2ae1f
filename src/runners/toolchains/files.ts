import { posix } from 'node:path';
import type { Tree } from '../../model/repository.js';
import { outermost } from '../folders.js';
import { SAMPLE } from '../settings/files.js';

/** The project's own files with such a path, read ahead. */
export function filesMatching(tree: Tree, pattern: RegExp): string[] {
  const paths = tree.paths.filter((path) => pattern.test(path) && !SAMPLE.test(path));
  tree.preload(paths);
  return paths;
}

/** Where a build starts: the outermost folders with such a file. */
export function buildRoots(tree: Tree, manifest: RegExp): string[] {
  return outermost(filesMatching(tree, manifest).map((path) => posix.dirname(path)));
}

/** A table of a manifest; empty where there is none. */
export function tableAt(document: unknown, ...keys: string[]): Readonly<Record<string, unknown>> {
  const table = typeof document === 'object' && document !== null ? (document as Record<string, unknown>) : {};
  const [key, ...rest] = keys;
  return key === undefined ? table : tableAt(table[key], ...rest);
}
