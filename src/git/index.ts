import type { BoundedCache } from '../model/bounded-cache.js';
import { once } from '../model/collections.js';
import { UserError } from '../model/errors.js';
import { type Comparison, lineAfter, type Tree } from '../model/repository.js';
import { commitSubjects } from './commits.js';
import { type Diff, diffTrees, readDiff } from './diff.js';
import { ObjectCache } from './objects.js';
import type { Repository } from './repository.js';
import { defaultBase, findCommits, findRange, noMergeBase, unknownRevision } from './revisions.js';
import { filesBefore, type Listing, lazyTree, listFiles } from './tree.js';
import { type Uncommitted, withUncommitted } from './working-tree.js';

/** The commits of a comparison. All are present in the repository. */
export type Revisions = Pick<
  Comparison,
  'baseName' | 'headName' | 'baseCommit' | 'headCommit' | 'targetCommit' | 'reportedCommit'
>;

export function resolveRevisions(
  repository: Repository,
  baseName: string = defaultBase(repository),
  headName: string = 'HEAD',
): Revisions {
  const [targetCommit, headCommit, baseCommit] = findRange(repository, baseName, headName);
  if (!targetCommit) throw unknownRevision(repository, 'base', baseName);
  if (!headCommit) throw unknownRevision(repository, 'head', headName);
  if (!baseCommit) throw noMergeBase(repository, baseName, headName);
  return { baseName, headName, baseCommit, headCommit, targetCommit, reportedCommit: headCommit };
}

export function compareRevisions(
  repository: Repository,
  revisions: Revisions,
  uncommitted?: Uncommitted,
  blobs?: BoundedCache<Buffer>,
): Comparison {
  const { baseCommit, headCommit, targetCommit } = revisions;
  const objects = new ObjectCache(blobs);
  const treeOf = (list: () => Listing): Tree => lazyTree(repository, objects, list);
  const { files, entries, listHead } = uncommitted
    ? readUncommitted(repository, objects, revisions, uncommitted)
    : { ...readDiff(repository, baseCommit, headCommit), listHead: once(() => listFiles(repository, headCommit)) };
  const base = treeOf(() => filesBefore(listHead(), entries));
  return {
    ...revisions,
    files,
    head: treeOf(listHead),
    root: repository.root,
    host: repository.host,
    workingTree: uncommitted !== undefined,
    base,
    target: targetCommit === baseCommit ? base : treeOf(() => listFiles(repository, targetCommit)),
    headlines: once(() => commitSubjects(repository, revisions)),
    reportedLine: lineTranslator(repository, revisions),
  };
}

function readUncommitted(
  repository: Repository,
  objects: ObjectCache,
  { baseCommit, headCommit, headName }: Revisions,
  work: Uncommitted,
): Diff & { listHead(): Listing } {
  if (headName !== 'HEAD' && findCommits(repository, ['HEAD'])[0] !== headCommit) {
    throw new UserError(
      `--${work} reads the checkout, and "${headName}" is not checked out.`,
      `Leave out either --head or --${work}.`,
    );
  }
  return withUncommitted(repository, work, (snapshot, tree) => {
    const diff = readDiff(snapshot, baseCommit, tree);
    const listed = listFiles(snapshot, tree);
    // The blobs of uncommitted work vanish with the snapshot.
    const changed = diff.files.flatMap(({ path }) => listed.files.get(path) ?? listed.links.get(path) ?? []);
    objects.load(snapshot, changed);
    return { ...diff, listHead: () => listed };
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
