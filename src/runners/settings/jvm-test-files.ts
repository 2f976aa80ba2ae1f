// What Maven and Gradle share about test sources. Every check loads this module.
import { posix } from 'node:path';
import type { Tree } from '../../model/repository.js';
import { lineage } from '../toolchains/files.js';

/** The build files with one of these names in the folders above a file, nearest first. */
export function buildFilesAbove(path: string, tree: Tree, ...names: readonly string[]): string[] {
  return lineage(posix.dirname(path))
    .flatMap((folder) => names.map((name) => posix.join(folder, name)))
    .filter((file) => tree.has(file));
}

/** `shop/TaxTest`, for `core/src/test/java/shop/TaxTest.java`. */
export function classPathOf(path: string): string {
  return path.replace(/^(.*?\/)?(src\/[^/]+\/(java|kotlin|scala)|src\/test|test)\//, '').replace(/\.\w+$/, '');
}

export function classNameOf(path: string): string {
  return classPathOf(path).replaceAll('/', '.');
}
