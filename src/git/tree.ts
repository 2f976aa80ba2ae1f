import { posix } from 'node:path';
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
const SOURCE = /\.(py|[cm]?[jt]sx?|go|java|rs)$/;

const LINK_MODE = '120000';
/** As many links in a row as Linux follows. */
const MAX_LINK_HOPS = 40;

/** Neither a symbolic link nor a submodule. */
export function isRegularFile(mode: string): boolean {
  return mode.startsWith('100');
}

/** Blob ids by path. */
export interface Listing {
  readonly files: Map<string, string>;
  readonly links: Map<string, string>;
}

export function listFiles(repository: Repository, treeish: string): Listing {
  const listing = git(repository, ['ls-tree', '-r', '-z', '--full-tree', treeish], {
    env: { GIT_OBJECT_DIRECTORY: repository.objectFolder },
  });
  const found: Listing = { files: new Map(), links: new Map() };
  for (const entry of listing.split('\0')) {
    const tab = entry.indexOf('\t');
    entriesOfMode(found, entry)?.set(entry.slice(tab + 1), entry.slice('100644 blob '.length, tab));
  }
  return found;
}

function entriesOfMode({ files, links }: Listing, mode: string): Map<string, string> | undefined {
  if (isRegularFile(mode)) return files;
  return mode.startsWith(LINK_MODE) ? links : undefined;
}

/** The files on the old side of a diff, from those on its new side. */
export function filesBefore(head: Listing, entries: readonly Entry[]): Listing {
  const found = { files: new Map(head.files), links: new Map(head.links) };
  for (const { after } of entries) entriesOfMode(found, after.mode)?.delete(after.path);
  for (const { before } of entries) entriesOfMode(found, before.mode)?.set(before.path, before.id);
  return found;
}

/** Lists its files when it is first asked. */
export function lazyTree(repository: Repository, objects: ObjectCache, list: () => Listing): Tree {
  const listing = once(list);
  const files = (): Listing['files'] => listing().files;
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
    links: once(() => followLinks(listing(), repository, objects)),
    preload: (wanted: readonly string[]): void => objects.expect(idsOf(wanted)),
  };
}

function followLinks(
  { files, links }: Listing,
  repository: Repository,
  objects: ObjectCache,
): Map<string, string | null> {
  const follow = (path: string, hops: number): string | null => {
    const id = links.get(path);
    if (id === undefined || hops > MAX_LINK_HOPS) return files.has(path) ? path : null;
    const target = String(objects.read(repository, id, () => [...links.values()]));
    return posix.isAbsolute(target) ? null : follow(posix.join(posix.dirname(path), target), hops + 1);
  };
  return new Map([...links.keys()].map((path) => [path, follow(path, 0)]));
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
