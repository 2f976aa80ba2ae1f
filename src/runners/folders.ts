// Folders of the repository, written with no closing slash. The root is `.`.

import { posix } from 'node:path';
import { distinct } from '../model/collections.js';

/** A path of the repository, from one that is relative to a folder of it. */
export function inFolder(folder: string, path: string): string {
  return posix.join(folder, path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

export function isWithin(folder: string, path: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** The folder and those above it, nearest first: `a/b`, `a`, `.`. */
export function foldersUp(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}

/** The folders that lie in none of the others. */
export function outermost(folders: readonly string[]): string[] {
  const all = new Set(folders);
  return distinct(folders).filter(
    (folder) =>
      !foldersUp(folder)
        .slice(1)
        .some((above) => all.has(above)),
  );
}

/** The paths under a folder, relative to it. */
export function pathsUnder(folder: string, paths: readonly string[]): readonly string[] {
  if (folder === '.') return paths;
  return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}
