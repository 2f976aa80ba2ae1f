import type { Repository } from '../../git/repository.js';
import { git } from '../../git/run.js';
import { UserError } from '../../model/errors.js';

export interface PastCommit {
  readonly id: string;
  /** Its first parent. */
  readonly base: string;
  readonly subject: string;
  readonly committed_at: string;
}

const RANGE_REMEDY = 'Give a range such as v1.0..main, or one branch for its latest commits.';

/** The newest `most` first-parent commits of a range, newest first. */
export function listCommits(
  repository: Repository,
  range: string,
  most: number,
): { commits: PastCommit[]; notes: string[] } {
  const options = ['--first-parent', `--max-count=${most + 1}`, '--encoding=UTF-8', '--format=%H%x00%P%x00%cI%x00%s'];
  const listed = git(repository, ['rev-list', ...options, '--end-of-options', range, '--'], {
    remedy: RANGE_REMEDY,
  })
    .split('\n')
    .filter((line) => line.includes('\0'))
    .map((line): PastCommit => {
      const [id = '', parents = '', committedAt = '', subject = ''] = line.split('\0');
      return { id, base: parents.split(' ')[0] ?? '', subject, committed_at: committedAt };
    });

  const withParent = listed.filter(({ base }) => base !== '');
  const deepen = repository.shallow ? ' This clone is shallow: `git fetch --unshallow` gets the rest.' : '';
  if (withParent.length === 0) {
    throw new UserError(`"${range}" holds no commit with a parent to compare it with.`, RANGE_REMEDY + deepen);
  }
  const notes = [];
  if (withParent.length > most) notes.push(`Only the newest ${most} commits were replayed; --max-commits raises that.`);
  if (withParent.length < listed.length) notes.push(`The oldest commit has no parent, and was left out.${deepen}`);
  return { commits: withParent.slice(0, most), notes };
}
