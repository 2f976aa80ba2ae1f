import { groupBy, once } from '../model/collections.js';
import type { Tree } from '../model/repository.js';
import type { Entry } from './diff.js';
import type { ObjectCache } from './objects.js';
import type { Repository } from './repository.js';
import { git } from './run.js';

const UTF8 = new TextDecoder();
/** Reading this many more files costs about as much as starting git once more. */
const READ_AHEAD = 32;
/** Any other file may be a large dump of data. */
const SOURCE = /\.(py|[cm]?[jt]sx?)$/;

/** Neither a symbolic link nor a submodule. */
export function isRegularFile(mode: string): boolean {
  return mode.startsWith('100');
}

/** The blob id of each regular file, by path. */
export function listFiles(repository: Repository, treeish: string): Map<string, string> {
  const listing = git(repository.root, ['ls-tree', '-r', '-z', '--full-tree', treeish], {
    env: { GIT_OBJECT_DIRECTORY: repository.objectFolder },
  });
  const files = new Map<string, string>();
  for (const entry of listing.split('\0').filter(isRegularFile)) {
    const tab = entry.indexOf('\t');
    files.set(entry.slice(tab + 1), entry.slice('100644 blob '.length, tab));
  }
  return files;
}

/** The files on the old side of a diff, from those on its new side. */
export function filesBefore(after: ReadonlyMap<string, string>, entries: readonly Entry[]): Map<string, string> {
  const files = new Map(after);
  for (const entry of entries) files.delete(entry.after.path);
  for (const { before } of entries) if (isRegularFile(before.mode)) files.set(before.path, before.id);
  return files;
}

/** Lists its files when it is first asked. */
export function lazyTree(repository: Repository, objects: ObjectCache, list: () => ReadonlyMap<string, string>): Tree {
  const files = once(list);
  const paths = once(() => [...files().keys()].sort());
  const idsOf = (wanted: readonly string[]): string[] => wanted.flatMap((path) => files().get(path) ?? []);
  const relatives = relativesIn(paths);
  const bytes = (path: string): Buffer | undefined => {
    const id = files().get(path);
    return id === undefined ? undefined : objects.read(repository, id, () => idsOf(relatives(path)));
  };
  return {
    get paths(): readonly string[] {
      return paths();
    },
    has: (path: string): boolean => files().has(path),
    blobId: (path: string): string | undefined => files().get(path),
    bytes,
    text(path: string): string | undefined {
      const content = bytes(path);
      return content && UTF8.decode(content);
    },
    preload: (wanted: readonly string[]): void => objects.expect(idsOf(wanted)),
  };
}

/** The files that are likely to be asked for after one: those of its name, and the source files around it. */
function relativesIn(paths: () => readonly string[]): (path: string) => string[] {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const byName = once(() => groupBy(paths(), nameOf));
  const sources = once(() => paths().filter((path) => SOURCE.test(path)));
  return (path) => [...around(byName().get(nameOf(path)) ?? [], path), ...around(sources(), path)];
}

function around(sorted: readonly string[], path: string): string[] {
  const at = sorted.indexOf(path);
  const start = Math.max(0, at - READ_AHEAD / 2);
  return at < 0 ? [] : sorted.slice(start, start + READ_AHEAD);
}
