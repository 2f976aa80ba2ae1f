import { once } from '../model/collections.js';
import type { Tree } from '../model/repository.js';
import type { ObjectCache } from './objects.js';
import type { Repository } from './repository.js';
import { git } from './run.js';

const UTF8 = new TextDecoder();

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

/** Lists its files when it is first asked. */
export function lazyTree(repository: Repository, objects: ObjectCache, list: () => ReadonlyMap<string, string>): Tree {
  const files = once(list);
  const paths = once(() => [...files().keys()].sort());
  const bytes = (path: string): Buffer | undefined => {
    const id = files().get(path);
    return id === undefined ? undefined : objects.read(repository, id);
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
    preload(wanted: readonly string[]): void {
      const ids = wanted.flatMap((path) => files().get(path) ?? []);
      objects.load(repository, ids);
    },
  };
}
