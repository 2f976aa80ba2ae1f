import type { Comparison } from '../model/repository.js';
import { deepenUntil, isCutShort } from './remote.js';
import { openRepository } from './repository.js';
import { git, nullIfRefused } from './run.js';

export interface Commit {
  readonly id: string;
  readonly message: string;
}

/** The change's own commits, newest first. Null when a shallow clone hides some and they cannot be fetched. */
export async function commitMessages(
  { root, host, targetCommit, reportedCommit }: Comparison,
  mayFetch: boolean,
): Promise<Commit[] | null> {
  const repository = openRepository(root, host);
  const range = [reportedCommit, `^${targetCommit}`];
  const read = (): Commit[] | null => {
    if (repository.shallow && isCutShort(repository, range)) return null;
    const listing = git(repository, ['rev-list', '--encoding=UTF-8', '--format=%B%x00', ...range, '--']);
    return [...listing.matchAll(/commit (\w+)\n([^\0]*)\0/g)].map(([, id = '', message = '']) => ({ id, message }));
  };
  return mayFetch ? deepenUntil(repository, [targetCommit, reportedCommit], read).catch(nullIfRefused) : read();
}
