import { posix } from 'node:path';
import ignore from 'ignore';
import { isGenerated } from '../analysis/generated.js';
import type { Change, ChangedFile } from '../model/change.js';
import { append, distinct } from '../model/collections.js';
import type { FileDiff, Tree } from '../model/repository.js';
import type { Candidate } from '../model/rule.js';
import { firstFew } from '../model/words.js';

const LOCK_FILE =
  /(\.lock[b]?|\.lockfile|[.-]lock\.(json|ya?ml|hcl)|^npm-shrinkwrap\.json|^go(\.work)?\.sum|^Package\.resolved|^pylock\.(.+\.)?toml)$/;
const GENERATED_PATH =
  /(^|\/)(dist|vendor|_vendor|third_party|node_modules|generated|__generated__|__snapshots__)\/|\.(min\.(js|css)|(js|css)\.map|snap|pb\.go|generated\.\w+)$|_pb2(_grpc)?\.pyi?$/;

export function isLockFile(path: string): boolean {
  return LOCK_FILE.test(posix.basename(path));
}

export function changedLines(files: readonly FileDiff[]): number {
  return files.flatMap((file) => file.hunks).reduce((sum, hunk) => sum + hunk.oldCount + hunk.newCount, 0);
}

/** The changed files that a person wrote and a reviewer has to read. */
export function handWrittenFiles({ files, comparison }: Change): ChangedFile[] {
  const marked = markedGenerated(comparison.target);
  const left = files.filter(({ path }) => !isLockFile(path) && !GENERATED_PATH.test(path) && !marked(path));
  const texts = left.filter((file) => !file.binary).map((file) => file.path);
  comparison.base.preload(texts);
  comparison.head.preload(texts);
  return left.filter((file) => file.binary || !isGenerated(file, comparison.base, comparison.head));
}

/** What the root `.gitattributes` tells GitHub to fold away in a diff. */
function markedGenerated(tree: Tree): (path: string) => boolean {
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
  const lines = /^[ \t]*([^#\s]\S*)[ \t](?:.*[ \t])?([-!]?)linguist-(?:generated|vendored)(=false)?/gm;
  for (const [, pattern = '', unset, isFalse] of (tree.text('.gitattributes') ?? '').matchAll(lines)) {
    patterns.add(unset || isFalse ? `!${pattern}` : pattern);
  }
  return (path) => patterns.ignores(path);
}

/** Where a finding about a whole file points. */
export function placeOf({ path, status, hunks: [first] }: FileDiff): Pick<Candidate, 'file' | 'line'> {
  return { file: path, line: first && status !== 'deleted' ? Math.max(first.newStart, 1) : null };
}

export function firstAndMore(files: readonly FileDiff[]): string {
  return firstFew(
    files.map((file) => file.path),
    2,
  );
}

/** The files by a name that they share; those with none are left out. */
export function groupFiles(
  files: readonly ChangedFile[],
  namesOf: (file: ChangedFile) => readonly string[],
): Map<string, [ChangedFile, ...ChangedFile[]]> {
  const groups = new Map<string, [ChangedFile, ...ChangedFile[]]>();
  for (const file of files) for (const name of distinct(namesOf(file))) append(groups, name, file);
  return groups;
}
