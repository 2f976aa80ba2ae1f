import { FETCH_REMEDY } from '../../git/objects.js';
import { deepenUntil, ensureCommits, isObjectId, remoteTip } from '../../git/remote.js';
import type { Repository } from '../../git/repository.js';
import { findCommits } from '../../git/revisions.js';
import { messageOf, nullIfRefused, UserError } from '../../model/errors.js';

/** A commit that is present, and what the report calls it. */
export interface Named {
  readonly name: string;
  readonly commit: string;
}

function localCommit(repository: Repository, name: string): string | null {
  return findCommits(repository, [name])[0] ?? null;
}

async function fetchedCommit(repository: Repository, id: string | null): Promise<string | null> {
  if (id === null) return null;
  await ensureCommits(repository, [id]);
  // The id may be that of an annotated tag.
  return localCommit(repository, id);
}

async function findCommit(repository: Repository, name: string): Promise<string | null> {
  if (isObjectId(name)) return fetchedCommit(repository, name);
  const local = localCommit(repository, name) ?? localCommit(repository, `origin/${name}`);
  if (local) return local;
  const [, start, steps] = /^(.+?)([~^].*)$/.exec(name) ?? [];
  if (start) {
    const tip = await findCommit(repository, start);
    return tip && deepenUntil(repository, [tip], () => localCommit(repository, tip + steps));
  }
  const short = name.replace(/^(refs\/remotes\/)?origin\//, '');
  return fetchedCommit(repository, await remoteTip(repository, [`refs/heads/${short}`, `refs/tags/${short}`, short]));
}

/** The commit that an id, a branch, a tag or `HEAD~2` stands for, fetched if the checkout lacks it. */
export async function resolveName(repository: Repository, role: 'base' | 'head', name: string): Promise<Named> {
  let commit: string | null;
  try {
    commit = await findCommit(repository, name);
  } catch (error) {
    throw new UserError(`The ${role} "${name}" is not in the checkout, and ${messageOf(error)}`, FETCH_REMEDY);
  }
  if (commit) return { name, commit };
  throw new UserError(
    `The ${role} "${name}" is not a commit of the checkout or of its remote.`,
    `Set \`${role}\` to a branch, a tag or a full commit id, or leave it unset.`,
  );
}

/** The tip of a branch of the remote. */
export async function resolveBranch(repository: Repository, branch: string): Promise<Named> {
  const name = `origin/${branch}`;
  // A shallow checkout updates only the ref that it checks out: on a runner that is used again, the others are stale.
  const tip = repository.shallow ? await remoteTip(repository, [`refs/heads/${branch}`]).catch(nullIfRefused) : null;
  return { ...(await resolveName(repository, 'base', tip ?? localCommit(repository, name) ?? branch)), name };
}
