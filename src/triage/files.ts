import { posix } from 'node:path';
import ignore from 'ignore';
import type { Change, ChangedFile } from '../model/change.js';
import type { FileDiff, Tree } from '../model/repository.js';
import type { Finding } from '../model/rule.js';

const LOCK_FILE =
  /(\.lock[b]?|\.lockfile|[.-]lock\.(json|ya?ml|hcl)|^npm-shrinkwrap\.json|^go(\.work)?\.sum|^Package\.resolved|^pylock\.(.+\.)?toml)$/;
const GENERATED_PATH =
  /(^|\/)(dist|vendor|_vendor|third_party|node_modules|generated|__generated__|__snapshots__)\/|\.(min\.(js|css)|(js|css)\.map|snap|pb\.go|generated\.\w+)$|_pb2(_grpc)?\.pyi?$/;
const GENERATED_HEADER = /^\W*(@generated\b|.*\b(auto-?)?generated\b.*\bdo not (edit|modify)\b)/im;
const HEADER_BYTES = 500;

export function isLockFile(path: string): boolean {
  return LOCK_FILE.test(posix.basename(path));
}

export function changedLines(files: readonly FileDiff[]): number {
  return files.flatMap((file) => file.hunks).reduce((sum, hunk) => sum + hunk.oldCount + hunk.newCount, 0);
}

/** The changed files that a person wrote and a reviewer has to read. */
export function handWrittenFiles({ files, comparison }: Change): ChangedFile[] {
  const marked = markedGenerated(comparison.target);
  const treeOf = (file: FileDiff): Tree => (file.status === 'deleted' ? comparison.base : comparison.head);
  const left = files.filter(({ path }) => !isLockFile(path) && !GENERATED_PATH.test(path) && !marked(path));
  const texts = left.filter((file) => !file.binary).map((file) => file.path);
  comparison.base.preload(texts);
  comparison.head.preload(texts);
  return left.filter(
    (file) =>
      file.binary || !GENERATED_HEADER.test(treeOf(file).bytes(file.path)?.toString('utf8', 0, HEADER_BYTES) ?? ''),
  );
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
export function placeOf({ path, status, hunks: [first] }: FileDiff): Pick<Finding, 'file' | 'line'> {
  return { file: path, line: first && status !== 'deleted' ? Math.max(first.newStart, 1) : null };
}

/** Such as `a.py and 2 more files`. */
export function firstAndMore([first, ...rest]: readonly FileDiff[]): string {
  return `${first?.path}${rest.length ? ` and ${rest.length} more file${rest.length > 1 ? 's' : ''}` : ''}`;
}

/** The files by a name that they share; those with none are left out. */
export function groupFiles(
  files: readonly ChangedFile[],
  namesOf: (file: ChangedFile) => readonly string[],
): Map<string, [ChangedFile, ...ChangedFile[]]> {
  const groups = new Map<string, [ChangedFile, ...ChangedFile[]]>();
  for (const file of files) {
    for (const name of new Set(namesOf(file))) {
      const group = groups.get(name);
      if (group) group.push(file);
      else groups.set(name, [file]);
    }
  }
  return groups;
}
