import { nullIfRefused } from '../model/errors.js';
import type { Comparison } from '../model/repository.js';
import { deepenUntil, isCutShort } from './remote.js';
import { openRepository, type Repository } from './repository.js';
import { git } from './run.js';

export interface Commit {
  readonly id: string;
  readonly message: string;
}

type Ends = Pick<Comparison, 'targetCommit' | 'reportedCommit'>;

/** The change's own commits, newest first. Null when a shallow clone hides some. */
function readCommits(repository: Repository, { targetCommit, reportedCommit }: Ends): Commit[] | null {
  const range = [reportedCommit, `^${targetCommit}`];
  if (repository.shallow && isCutShort(repository, range)) return null;
  const listing = git(repository, ['rev-list', '--encoding=UTF-8', '--format=%B%x00', ...range, '--']);
  return [...listing.matchAll(/commit (\w+)\n([^\0]*)\0/g)].map(([, id = '', message = '']) => ({ id, message }));
}

/** Oldest first, and none when a shallow clone hides some. */
export function commitSubjects(repository: Repository, ends: Ends): string[] {
  return (readCommits(repository, ends) ?? []).map(({ message }) => message.split('\n', 1).join()).reverse();
}

/** The change's own commits, newest first. Null when a shallow clone hides some and they cannot be fetched. */
export async function commitMessages(comparison: Comparison, mayFetch: boolean): Promise<Commit[] | null> {
  const { root, host, targetCommit, reportedCommit } = comparison;
  const repository = openRepository(root, host);
  const read = (): Commit[] | null => readCommits(repository, comparison);
  return mayFetch ? deepenUntil(repository, [targetCommit, reportedCommit], read).catch(nullIfRefused) : read();
}
