import { UserError } from '../model/errors.js';
import { asLines } from './objects.js';
import type { Repository } from './repository.js';
import { git, tryGit } from './run.js';

const USUAL_BASES = ['refs/remotes/origin/main', 'refs/remotes/origin/master', 'refs/heads/main', 'refs/heads/master'];
const SHALLOW_REMEDY =
  'This clone is shallow: run `git fetch --unshallow`, or check out with `fetch-depth: 0` in a workflow.';

/** The commit that each name stands for, or null. */
export function findCommits(repository: Repository, names: readonly string[]): (string | null)[] {
  // Names go in as input, where none can pass for an option.
  const input = asLines(names.map((name) => `${name.replaceAll('\n', ' ')}^{commit}`));
  return git(repository, ['cat-file', '--batch-check=%(objectname)'], { input })
    .split('\n')
    .map((answer) => (/^[0-9a-f]+$/.test(answer) ? answer : null));
}

/** The commits of a base and a head, then their merge base. */
export function findRange(repository: Repository, base: string, head: string): (string | null)[] {
  // One process gives all three, for names that can pass for neither an option nor a range.
  if ([base, head].every((name) => /^\w(?!.*\.\.)[\w./^~-]*$/.test(name))) {
    const { ok, stdout } = tryGit(repository, ['rev-parse', `${base}^{commit}...${head}^{commit}`, '--']);
    const [headId = null, baseId = null, mergeBase = null] = stdout.toString().match(/[0-9a-f]+/g) ?? [];
    if (ok) return [baseId, headId, mergeBase];
  }
  const [baseId = null, headId = null] = findCommits(repository, [base, head]);
  return [baseId, headId, baseId && headId && findMergeBase(repository, baseId, headId)];
}

export function unknownRevision(repository: Repository, role: 'base' | 'head', name: string): UserError {
  return new UserError(
    `The ${role} "${name}" is not a commit in this repository.`,
    `Fetch it, or name an existing branch, tag or commit as the ${role}.${repository.shallow ? ` ${SHALLOW_REMEDY}` : ''}`,
  );
}

/** The pull request's base branch in a workflow, else the remote's default branch, else `main` or `master`. */
export function defaultBase(repository: Repository): string {
  const branch = repository.host.env.GITHUB_BASE_REF;
  if (branch) return `origin/${branch}`;
  const format = '--format=%(refname) %(if)%(symref)%(then)%(symref:short)%(else)%(refname:short)%(end)';
  const listing = git(repository, ['for-each-ref', format, 'refs/remotes/*/HEAD', ...USUAL_BASES]);
  const names = new Map(listing.split('\n').map((line) => line.split(' ') as [string, string]));
  const remoteHeads = [...names.keys()].filter((ref) => ref.endsWith('/HEAD'));
  const name = ['refs/remotes/origin/HEAD', ...remoteHeads, ...USUAL_BASES].map((ref) => names.get(ref)).find(Boolean);
  if (name) return name;
  throw new UserError(
    'There is no base to compare with: no remote has a default branch, and neither main nor master exists.',
    'Name the branch that the change will be merged into, with --base REF.',
  );
}

export function findMergeBase(repository: Repository, base: string, head: string): string | null {
  const { ok, stdout } = tryGit(repository, ['merge-base', base, head]);
  return ok ? stdout.toString().trim() : null;
}

export function noMergeBase(repository: Repository, base: string, head: string): UserError {
  return new UserError(
    `"${base}" and "${head}" have no merge base: they share no commit in this repository.`,
    repository.shallow ? SHALLOW_REMEDY : 'Name a base that the head branched from.',
  );
}

/** Read from the commit itself, which lists its parents even where a shallow clone hides them. */
export function parentsOf(repository: Repository, commit: string): string[] {
  const [header = ''] = git(repository, ['cat-file', 'commit', commit]).split('\n\n');
  return [...header.matchAll(/\nparent (\w+)/g)].map(([, id = '']) => id);
}
