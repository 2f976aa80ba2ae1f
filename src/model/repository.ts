import type { Host } from './host.js';

/** The regular files of one commit, or of the work tree. Paths are relative to the root, with `/`. */
export interface Tree {
  /** Sorted. */
  readonly paths: readonly string[];
  has(path: string): boolean;
  /** Equal ids mean equal bytes. */
  blobId(path: string): string | undefined;
  bytes(path: string): Buffer | undefined;
  /** Decoded as UTF-8, without a byte-order mark. Line ends are kept. */
  text(path: string): string | undefined;
  /** Each symbolic link with the file that it leads to; null where that is no file of the tree. */
  links(): ReadonlyMap<string, string | null>;
  /** Reads many files at once, so that `bytes` and `text` need no process for each. */
  preload(paths: readonly string[]): void;
}

/** The text that a program gets when it opens this path, which may be a link. */
export function textThroughLinks(tree: Tree, path: string): string | undefined {
  return tree.text(tree.links().get(path) ?? path);
}

/** As in a diff with no context: a count of 0 means that the start is the line before the gap. */
export interface Hunk {
  readonly oldStart: number;
  readonly oldCount: number;
  readonly newStart: number;
  readonly newCount: number;
}

export interface FileDiff {
  /** The old path for a deleted file. */
  readonly path: string;
  /** Differs from `path` for a rename. */
  readonly oldPath: string;
  readonly status: 'added' | 'modified' | 'deleted' | 'renamed';
  /** Told by content. A binary file has no hunks. */
  readonly binary: boolean;
  readonly hunks: readonly Hunk[];
}

/** The change under review. */
export interface Comparison {
  /** The call that it was made for. */
  readonly host: Host;
  /** Absolute path of the work tree, or of a bare repository. */
  readonly root: string;
  /** As the user named them. */
  readonly baseName: string;
  readonly headName: string;
  /** The commit of `base`: the merge base. */
  readonly baseCommit: string;
  /** The commit of `head`, or the one under the work tree. */
  readonly headCommit: string;
  /** The commit that `baseName` names, whose policy and contract judge the change. */
  readonly targetCommit: string;
  /** The commit whose lines the report gives: the pull request's head where `headCommit` is a test merge. */
  readonly reportedCommit: string;
  readonly workingTree: boolean;
  readonly base: Tree;
  readonly head: Tree;
  /** The files of `targetCommit`. */
  readonly target: Tree;
  /** Sorted by path. */
  readonly files: readonly FileDiff[];
  /** What the author calls the change: the pull request's title, or else its commits' subjects, oldest first. */
  headlines(): readonly string[];
  /** Translates a line of `head` to `reportedCommit`. */
  reportedLine(path: string, line: number): number;
}

/** The lines of the head that the diff adds or alters. */
export function addedLines(file: FileDiff): number[] {
  return file.hunks.flatMap((hunk) => Array.from({ length: hunk.newCount }, (_, offset) => hunk.newStart + offset));
}

/** The lines of the old side that a hunk takes out. */
export function linesRemovedBy({ oldStart, oldCount }: Hunk, oldLines: readonly string[]): string[] {
  return oldLines.slice(oldStart - 1, oldStart - 1 + oldCount);
}

/** Where a line of the old side is on the new one; for a removed line, the nearest that remains. */
export function lineAfter(hunks: readonly Hunk[], oldLine: number): number {
  let shift = 0;
  for (const { oldStart, oldCount, newStart, newCount } of hunks) {
    if (oldLine < oldStart || (oldCount === 0 && oldLine === oldStart)) break;
    if (oldLine < oldStart + oldCount) {
      return Math.max(1, newStart + Math.min(oldLine - oldStart, Math.max(newCount - 1, 0)));
    }
    shift += newCount - oldCount;
  }
  return oldLine + shift;
}
