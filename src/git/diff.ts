import { compareText } from '../model/collections.js';
import type { FileDiff, Hunk } from '../model/repository.js';
import { fetchMissingBlobs } from './objects.js';
import { isolatedGit, type Repository } from './repository.js';
import { gitBytes } from './run.js';
import { isRegularFile } from './tree.js';

interface Side {
  readonly mode: string;
  readonly id: string;
  readonly path: string;
}

/** A line of `git diff-tree --raw`. */
export interface Entry {
  readonly letter: string;
  readonly before: Side;
  readonly after: Side;
}

export interface Diff {
  readonly files: FileDiff[];
  readonly entries: readonly Entry[];
}

interface Patch {
  binary: boolean;
  readonly hunks: Hunk[];
}

const SUBMODULE = '160000';
const STATUS: Readonly<Record<string, FileDiff['status']>> = { A: 'added', D: 'deleted', R: 'renamed' };
const RAW = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev'];
const PATCH = ['--patch', '--unified=0', '--full-index', '--diff-algorithm=myers', '--indent-heuristic'];
// A file past this size counts as binary, which keeps a data dump out of the patch.
const BIG_FILES = ['-c', 'core.bigFileThreshold=32m'];

// Every line of content starts with a sign, so none can pass for one of these.
const PATCH_HEADER = /\n(?:index (\w+\.\.\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@|Binary files )/g;

/** The files that differ between two commits or trees, sorted by path. */
export function diffTrees(repository: Repository, from: string, to: string): FileDiff[] {
  return readDiff(repository, from, to).files;
}

export function readDiff(repository: Repository, from: string, to: string): Diff {
  if (repository.partial) fetchChangedBlobs(repository, from, to);
  const output = isolatedGit(repository, [...BIG_FILES, ...RAW, ...PATCH, '--find-renames', '-l2000', from, to]);
  const boundary = output.indexOf('\0\0') + 1;
  const patches = parsePatches(output.toString('latin1', boundary));
  const entries = parseEntries(output.toString('utf8', 0, boundary));
  const files = entries.map((entry) => fileDiff(entry, patches)).sort((a, b) => compareText(a.path, b.path));
  return { files, entries };
}

function fetchChangedBlobs(repository: Repository, from: string, to: string): void {
  const env = { GIT_OBJECT_DIRECTORY: repository.objectFolder };
  const raw = gitBytes(repository, [...RAW, '--no-renames', from, to], { env });
  const ids = parseEntries(raw.toString())
    .flatMap(({ before, after }) => [before, after])
    .filter(({ mode }) => Number(mode) !== 0 && mode !== SUBMODULE)
    .map(({ id }) => id);
  fetchMissingBlobs(repository, ids);
}

function parseEntries(raw: string): Entry[] {
  const fields = raw.split('\0');
  const entries: Entry[] = [];
  for (let index = 0; index < fields.length - 1; ) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = (fields[index++] ?? '')
      .slice(1)
      .split(' ');
    const letter = status.charAt(0);
    const oldPath = fields[index++] ?? '';
    const path = letter === 'R' ? (fields[index++] ?? '') : oldPath;
    entries.push({
      letter,
      before: { mode: oldMode, id: oldId, path: oldPath },
      after: { mode: newMode, id: newId, path },
    });
  }
  return entries;
}

/** Keyed by `old..new` blob ids, so that no quoted file name has to be read. */
function parsePatches(text: string): Map<string, Patch> {
  const patches = new Map<string, Patch>();
  let patch: Patch = { binary: false, hunks: [] };
  for (const [, ids, oldStart, oldCount = 1, newStart, newCount = 1] of text.matchAll(PATCH_HEADER)) {
    if (ids) {
      patch = { binary: false, hunks: [] };
      patches.set(ids, patch);
    } else if (oldStart) {
      patch.hunks.push({
        oldStart: Number(oldStart),
        oldCount: Number(oldCount),
        newStart: Number(newStart),
        newCount: Number(newCount),
      });
    } else {
      patch.binary = true;
    }
  }
  return patches;
}

function fileDiff({ letter, before, after }: Entry, patches: ReadonlyMap<string, Patch>): FileDiff {
  const paths = { path: after.path, oldPath: before.path };
  const wasFile = isRegularFile(before.mode);
  const isFile = isRegularFile(after.mode);
  const status = STATUS[letter] ?? 'modified';
  // A link or a submodule is listed, but has no lines to read.
  if (!wasFile && !isFile) return { ...paths, status, binary: true, hunks: [] };
  const none = '0'.repeat(before.id.length);
  const patch = patches.get(`${wasFile ? before.id : none}..${isFile ? after.id : none}`);
  return {
    ...paths,
    status: wasFile === isFile ? status : isFile ? 'added' : 'deleted',
    binary: patch?.binary ?? false,
    hunks: patch?.hunks ?? [],
  };
}
