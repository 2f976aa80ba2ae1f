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
export class GitTree implements Tree {
  readonly #repository: Repository;
  readonly #objects: ObjectCache;
  readonly #list: () => ReadonlyMap<string, string>;
  #listed: ReadonlyMap<string, string> | undefined;
  #paths: readonly string[] | undefined;

  constructor(repository: Repository, objects: ObjectCache, list: () => ReadonlyMap<string, string>) {
    this.#repository = repository;
    this.#objects = objects;
    this.#list = list;
  }

  get #files(): ReadonlyMap<string, string> {
    this.#listed ??= this.#list();
    return this.#listed;
  }

  get paths(): readonly string[] {
    this.#paths ??= [...this.#files.keys()].sort();
    return this.#paths;
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  blobId(path: string): string | undefined {
    return this.#files.get(path);
  }

  bytes(path: string): Buffer | undefined {
    const id = this.blobId(path);
    return id === undefined ? undefined : this.#objects.read(this.#repository, id);
  }

  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && UTF8.decode(bytes);
  }

  preload(paths: readonly string[]): void {
    const ids = paths.flatMap((path) => this.blobId(path) ?? []);
    this.#objects.load(this.#repository, ids);
  }
}
