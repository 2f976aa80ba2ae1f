import { once } from '../model/collections.js';
import { UserError } from '../model/errors.js';
import { type Comparison, type FileDiff, lineAfter, type Tree } from '../model/repository.js';
import { diffTrees } from './diff.js';
import { ObjectCache } from './objects.js';
import { openRepository, type Repository } from './repository.js';
import { defaultBase, findCommits, findMergeBase, noMergeBase, unknownRevision } from './revisions.js';
import { lazyTree, listFiles } from './tree.js';
import { withWorkingTree } from './working-tree.js';

export interface CompareRequest {
  readonly cwd: string;
  /** By default, the branch that the change is likely to be merged into. */
  readonly base?: string;
  /** By default, `HEAD`. */
  readonly head?: string;
  readonly workingTree?: boolean;
}

/** The commits of a comparison. All are present in the repository. */
export type Revisions = Pick<
  Comparison,
  'baseName' | 'headName' | 'baseCommit' | 'headCommit' | 'targetCommit' | 'reportedCommit'
>;

/** The change `base...head`. */
export function compare({ cwd, base, head, workingTree = false }: CompareRequest): Comparison {
  const repository = openRepository(cwd);
  return compareRevisions(repository, resolveRevisions(repository, base, head), workingTree);
}

export function resolveRevisions(
  repository: Repository,
  baseName: string = defaultBase(repository),
  headName: string = 'HEAD',
): Revisions {
  const [targetCommit, headCommit] = findCommits(repository, [baseName, headName]);
  if (!targetCommit) throw unknownRevision(repository, 'base', baseName);
  if (!headCommit) throw unknownRevision(repository, 'head', headName);
  const baseCommit = findMergeBase(repository, targetCommit, headCommit);
  if (!baseCommit) throw noMergeBase(repository, baseName, headName);
  return { baseName, headName, baseCommit, headCommit, targetCommit, reportedCommit: headCommit };
}

export function compareRevisions(repository: Repository, revisions: Revisions, workingTree = false): Comparison {
  const { baseCommit, headCommit, targetCommit } = revisions;
  const objects = new ObjectCache();
  const treeOf = (commit: string): Tree => lazyTree(repository, objects, () => listFiles(repository, commit));
  const base = treeOf(baseCommit);
  return {
    ...revisions,
    ...(workingTree
      ? readWorkingTree(repository, objects, revisions)
      : { head: treeOf(headCommit), files: diffTrees(repository, baseCommit, headCommit) }),
    root: repository.root,
    workingTree,
    base,
    target: targetCommit === baseCommit ? base : treeOf(targetCommit),
    reportedLine: lineTranslator(repository, revisions),
  };
}

function readWorkingTree(
  repository: Repository,
  objects: ObjectCache,
  { baseCommit, headCommit, headName }: Revisions,
): { head: Tree; files: FileDiff[] } {
  if (headName !== 'HEAD' && findCommits(repository, ['HEAD'])[0] !== headCommit) {
    throw new UserError(
      `--working-tree reads the checkout, and "${headName}" is not checked out.`,
      'Leave out either --head or --working-tree.',
    );
  }
  return withWorkingTree(repository, (snapshot, tree) => {
    const files = diffTrees(snapshot, baseCommit, tree);
    const listed = listFiles(snapshot, tree);
    // The blobs of uncommitted work vanish with the snapshot.
    const changed = files.flatMap(({ path }) => listed.get(path) ?? []);
    objects.load(snapshot, changed);
    return { head: lazyTree(repository, objects, () => listed), files };
  });
}

function lineTranslator(repository: Repository, { headCommit, reportedCommit }: Revisions): Comparison['reportedLine'] {
  const hunks = once(
    () => new Map(diffTrees(repository, headCommit, reportedCommit).map((file) => [file.oldPath, file.hunks])),
  );
  return (path: string, line: number): number => {
    if (reportedCommit === headCommit) return line;
    return lineAfter(hunks().get(path) ?? [], line);
  };
}
