// What Maven and Gradle share about test sources. Every check loads this module.
import { posix } from 'node:path';
import type { Tree } from '../../model/repository.js';
import { foldersUp } from '../folders.js';

const SOURCE_ROOT = /^(.*\/)?src\/[^/]+\/(java|kotlin|scala)\//;
const PLAIN_ROOT = /^(.*?\/)??(src\/test|test|src)\//;

/** The build files with one of these names in the folders above a file, nearest first. */
export function buildFilesAbove(path: string, tree: Tree, ...names: readonly string[]): string[] {
  return foldersUp(posix.dirname(path))
    .flatMap((folder) => names.map((name) => posix.join(folder, name)))
    .filter((file) => tree.has(file));
}

/** `shop/TaxTest`, for `core/src/test/java/shop/TaxTest.java`. */
export function classPathOf(path: string): string {
  const root = SOURCE_ROOT.exec(path) ?? PLAIN_ROOT.exec(path);
  return path.slice(root?.[0].length).replace(/\.\w+$/, '');
}

export function classNameOf(path: string): string {
  return classPathOf(path).replaceAll('/', '.');
}
