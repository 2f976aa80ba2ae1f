import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { remove } from './remove.js';

type Entry =
  | { readonly kind: 'folder'; readonly mode: number; readonly entries: Map<string, Entry> }
  | { readonly kind: 'file'; readonly mode: number; readonly content: () => Buffer; stats: Stats }
  | { readonly kind: 'link'; readonly target: string }
  | { readonly kind: 'unwatched' };

export interface SnapshotSource {
  /** Whether a file or folder is a cache or holds dependencies. It is neither walked nor removed. */
  isKept(path: string): boolean;
  /** How to get a file's present content later. Few files ever change, so none is copied beforehand. */
  contentOf(path: string): () => Buffer;
}

const statsOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/** What a folder should hold. Comparing it costs one `lstat` a file. */
export class Snapshot {
  private readonly top: Entry;

  constructor(
    private readonly root: string,
    private readonly source: SnapshotSource,
  ) {
    this.top = this.record(root);
  }

  /** Puts back what was changed or deleted, and gives what was added to `onAdded`. */
  restore(onAdded: (path: string) => void): void {
    this.restoreEntry(this.root, this.top, onAdded);
  }

  /** What a file should hold; undefined for one that is not watched. */
  contentOf(path: string): Buffer | undefined {
    const entry = this.entriesOf(dirname(path))?.get(basename(path));
    return entry?.kind === 'file' ? entry.content() : undefined;
  }

  /** Expects from now on that the file holds this content, or with null that the file or folder is absent. */
  expect(path: string, content: Buffer | null): void {
    if (content === null) {
      this.entriesOf(dirname(path))?.delete(basename(path));
      return;
    }
    const stats = lstatSync(path);
    const entry: Entry = { kind: 'file', mode: stats.mode, stats, content: () => content };
    this.entriesOf(dirname(path), true)?.set(basename(path), entry);
  }

  private entriesOf(folder: string, create = false): Map<string, Entry> | undefined {
    if (folder === this.root) return this.top.kind === 'folder' ? this.top.entries : undefined;
    const [siblings, name] = [this.entriesOf(dirname(folder), create), basename(folder)];
    if (create && siblings && !siblings.has(name)) {
      siblings.set(name, { kind: 'folder', mode: lstatSync(folder).mode, entries: new Map() });
    }
    const entry = siblings?.get(name);
    return entry?.kind === 'folder' ? entry.entries : undefined;
  }

  private record(path: string): Entry {
    const stats = statsOf(path);
    if (stats?.isSymbolicLink()) return { kind: 'link', target: readlinkSync(path) };
    if (stats?.isFile()) return { kind: 'file', mode: stats.mode, stats, content: this.source.contentOf(path) };
    if (!stats?.isDirectory() || (path !== this.root && this.source.isKept(path))) return { kind: 'unwatched' };
    const entries = new Map(readdirSync(path).map((name) => [name, this.record(path + sep + name)]));
    return { kind: 'folder', mode: stats.mode, entries };
  }

  private restoreEntry(path: string, entry: Entry, onAdded: (path: string) => void): void {
    if (entry.kind === 'unwatched') return;
    const stats = statsOf(path);
    if (entry.kind === 'link') {
      if (stats?.isSymbolicLink() && readlinkSync(path) === entry.target) return;
      remove(path);
      symlinkSync(entry.target, path);
    } else if (entry.kind === 'file') {
      if (stats && isUntouched(entry.stats, stats)) return;
      remove(path);
      writeFileSync(path, entry.content());
      chmodSync(path, entry.mode);
      // With its old time, what was compiled from it stays valid.
      utimesSync(path, entry.stats.atimeMs / 1000, entry.stats.mtimeMs / 1000);
      entry.stats = lstatSync(path);
    } else {
      if (!stats?.isDirectory()) {
        remove(path);
        mkdirSync(path);
      }
      if (stats?.mode !== entry.mode) chmodSync(path, entry.mode);
      for (const name of readdirSync(path)) {
        if (!entry.entries.has(name) && !this.source.isKept(path + sep + name)) onAdded(path + sep + name);
      }
      for (const [name, child] of entry.entries) this.restoreEntry(path + sep + name, child, onAdded);
    }
  }
}

/** No program can set a file's change time back. */
function isUntouched(was: Stats, is: Stats): boolean {
  return was.ctimeMs === is.ctimeMs && was.mtimeMs === is.mtimeMs && was.size === is.size && was.ino === is.ino;
}
