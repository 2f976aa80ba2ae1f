import { UserError } from '../model/errors.js';
import { FETCH, FETCH_REMEDY, missingObjects } from './objects.js';
import { gitProgram } from './program.js';
import type { Repository } from './repository.js';
import { findMergeBase, parentsOf } from './revisions.js';
import { environment, git, tryGit } from './run.js';

const REMOTE = 'origin';
const DEEPER = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow'];

export function isObjectId(name: string): boolean {
  return /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
}

/** Runs a git command that talks to the remote. A refusal is a `UserError` that carries git's own message. */
async function askRemote({ root, host }: Repository, args: readonly string[]): Promise<string> {
  host.signal.throwIfAborted();
  // biome-ignore lint/style/noRestrictedImports: loaded only when the remote has to be asked.
  const { getExecOutput } = await import('@actions/exec');
  // The toolkit splits its first argument at spaces.
  const { exitCode, stdout, stderr } = await getExecOutput(
    `"${gitProgram(process.platform, host.env.PATH)}"`,
    [...args],
    {
      cwd: root,
      env: environment(host) as Record<string, string>,
      // Closes standard input, so that nothing can wait for a password.
      input: Buffer.alloc(0),
      silent: true,
      ignoreReturnCode: true,
    },
  );
  if (exitCode !== 0) throw new UserError(`git ${args[0]} failed: ${stderr.trim()}`, FETCH_REMEDY);
  return stdout;
}

/** Fetches by id, so that no ref moves. */
async function fetch(repository: Repository, flags: readonly string[], ids: readonly string[]): Promise<void> {
  await askRemote(repository, [...FETCH, ...flags, '--', REMOTE, ...ids]);
}

/** Fetches those of the commits that are absent. A full clone stays full. */
export async function ensureCommits(repository: Repository, ids: readonly string[]): Promise<void> {
  const missing = missingObjects(repository, ids);
  if (missing.length > 0) await fetch(repository, repository.shallow ? ['--depth=1'] : [], missing);
}

/** What the first of these full ref names stands for on the remote, or null if it has none of them. */
export async function remoteTip(repository: Repository, refs: readonly string[]): Promise<string | null> {
  const listing = await askRemote(repository, ['ls-remote', '--', REMOTE, ...refs]);
  const ids = new Map(listing.split('\n').map((line) => line.split('\t').reverse() as [string, string]));
  return refs.map((ref) => ids.get(ref)).find(Boolean) ?? null;
}

/** Asks `find` again and again, each time with more of the commits' history, until it has an answer. */
export async function deepenUntil<T>(
  repository: Repository,
  ids: readonly string[],
  find: () => T | null,
): Promise<T | null> {
  for (const step of DEEPER) {
    const found = find();
    if (found !== null || git(repository, ['rev-parse', '--is-shallow-repository']) !== 'true') return found;
    await fetch(repository, [step], ids);
  }
  return find();
}

/** Whether a shallow clone hides any commit of the range, given as to `git rev-list`. */
export function isCutShort(repository: Repository, range: readonly string[]): boolean {
  const ends = git(repository, ['rev-list', '--max-parents=0', ...range, '--']);
  return ends.split('\n').some((id) => id !== '' && parentsOf(repository, id).length > 0);
}

/** The merge base, with as much history fetched as it takes to be sure of it. */
export async function fetchMergeBase(repository: Repository, base: string, head: string): Promise<string | null> {
  if (!repository.shallow) return findMergeBase(repository, base, head);
  if (parentsOf(repository, head)[0] === base) return base;
  return deepenUntil(repository, [base, head], () => {
    const found = findMergeBase(repository, base, head);
    // A nearer common ancestor may lie behind the cut.
    return found && !isCutShort(repository, [base, head, `^${found}`]) ? found : null;
  });
}

/** Whether git already sends credentials to that server, as it does after actions/checkout by default. */
export function hasCredentials(repository: Repository, serverUrl: string): boolean {
  return tryGit(repository, ['config', '--get-urlmatch', 'http.extraheader', serverUrl]).ok;
}
