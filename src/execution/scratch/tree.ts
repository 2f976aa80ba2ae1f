import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../model/errors.js';
import { Daemons } from '../process/strays.js';
import { isKept } from './kept.js';
import { landsIn } from './paths.js';
import { remove } from './remove.js';
import { Snapshot, type SnapshotSource } from './snapshot.js';

/** New content by path; null removes the file. */
export type Edits = ReadonlyMap<string, Buffer | null>;

export const NO_EDITS: Edits = new Map();

export interface ScratchFolders {
  readonly dir: string;
  /** For the files of a run that are no part of the tree. */
  readonly temp: string;
  /** Holds the reporters that the test runners load. */
  readonly support: string;
}

/** A copy of the head in which one job edits files and runs tests. */
export class ScratchTree {
  readonly daemons = new Daemons();
  private readonly stamps = new Map<string, number>();
  private readonly files: Snapshot;
  private readonly temporaryFiles: Snapshot;
  private readonly spared = new Set<ReadonlySet<string>>();

  constructor(
    readonly folders: ScratchFolders,
    readonly env: NodeJS.ProcessEnv,
    contentOf: SnapshotSource['contentOf'],
  ) {
    this.files = new Snapshot(folders.dir, { contentOf, isKept });
    this.temporaryFiles = new Snapshot(folders.temp, {
      contentOf,
      // A warm worker's socket and reports.
      isKept: (path) => basename(path).startsWith('ptg-') || isKept(path),
    });
  }

  /** Undoes what tests wrote, changed or deleted, here and in the temporary folder. Edits in force and caches stay. */
  clean(): void {
    this.restore((path) => {
      if (![...this.spared].some((paths) => paths.has(path))) remove(path);
    });
  }

  /**
   * Keeps `clean` from removing what was added so far, until the returned function is called. It is for a warm
   * worker, which still needs what it made as it started, such as a test database.
   */
  spareAdded(): () => void {
    const added = new Set<string>();
    this.restore((path) => added.add(path));
    this.spared.add(added);
    return () => this.spared.delete(added);
  }

  private restore(onAdded: (path: string) => void): void {
    for (const snapshot of [this.files, this.temporaryFiles]) snapshot.restore(onAdded);
  }

  /** Applies the edits for the time of `work`. */
  async withEdits<Result>(edits: Edits, work: () => Promise<Result>): Promise<Result> {
    const undo: (() => void)[] = [];
    try {
      for (const [path, content] of edits) {
        const file = join(this.folders.dir, path);
        if (!landsIn(this.folders.dir, file)) {
          throw new UserError(
            `${path} lies behind a link that leaves the scratch tree.`,
            'Run deep mode on a change that does not replace a source folder with a link.',
          );
        }
        const stats = lstatSync(file, { throwIfNoEntry: false });
        const original = this.files.contentOf(file) ?? (stats?.isFile() ? readFileSync(file) : null);
        undo.unshift(() => this.put(file, original, stats?.mode));
        this.put(file, content && original ? withLineEndsOf(original, content) : content, stats?.mode);
      }
      return await work();
    } finally {
      for (const step of undo) step();
    }
  }

  private put(file: string, content: Buffer | null, mode: number | undefined): void {
    const previous = lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    // Removing it first means that a link is replaced, never followed.
    rmSync(file, { force: true });
    if (content === null) {
      this.files.expect(file, null);
      // Python would import an empty folder as a package.
      for (let dir = dirname(file); existsSync(dir) && readdirSync(dir).length === 0; dir = dirname(dir)) {
        rmdirSync(dir);
        this.files.expect(dir, null);
      }
      return;
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    if (mode !== undefined) chmodSync(file, mode);
    // Bytecode is reused when a file's size and time, in whole seconds, are the same. So no two versions share a time.
    const stamp = Math.max(Math.ceil(Date.now() / 1000), Math.ceil(previous / 1000) + 1, this.stamps.get(file) ?? 0);
    this.stamps.set(file, stamp + 1);
    utimesSync(file, stamp, stamp);
    this.files.expect(file, content);
  }
}

/** Edits are made to git's blobs, whose line ends a checkout may have converted. */
function withLineEndsOf(original: Buffer, content: Buffer): Buffer {
  if (!original.includes('\r\n') || content.includes('\r\n')) return content;
  return Buffer.from(content.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
}
