import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../model/errors.js';
import { type Repository, withTemporaryFolder } from './repository.js';
import { git, gitBytes } from './run.js';

// With these, git writes nothing beside the index that it is given, and starts no hook.
const QUIET = ['core.splitIndex=false', 'core.fsmonitor=false', 'core.safecrlf=false', 'core.hooksPath=/dev/null'];

/** Which uncommitted work belongs to the head: what is staged, or all of it, untracked files too. */
export type Uncommitted = 'staged' | 'working-tree';

/**
 * Stages the work in a copy of the index, and writes it as a tree to a temporary object folder. The tree can be read
 * through `snapshot` until `use` returns.
 */
export function withUncommitted<T>(
  repository: Repository,
  work: Uncommitted,
  use: (snapshot: Repository, tree: string) => T,
): T {
  const { root } = repository;
  if (repository.bare) {
    throw new UserError(`${root} has no working tree.`, `Run this in a checkout, or leave out --${work}.`);
  }
  return withTemporaryFolder(repository.host, (folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_OBJECT_DIRECTORY: join(folder, 'objects') };
    // For `git commit -a` and `git commit FILE`, a hook is given the index that will be committed.
    const pending = work === 'staged' && repository.host.env.GIT_INDEX_FILE;
    const index = resolve(root, pending || git(repository, ['rev-parse', '--git-path', 'index']));
    // Git trusts an entry only if it is older than the index, so the copy has to keep its age.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    mkdirSync(join(env.GIT_OBJECT_DIRECTORY, 'info'), { recursive: true });
    writeFileSync(join(env.GIT_OBJECT_DIRECTORY, 'info', 'alternates'), `${repository.objectFolder}\n`);
    const run = (args: readonly string[], input?: Buffer): Buffer =>
      gitBytes(repository, [...QUIET.flatMap((setting) => ['-c', setting]), ...args], { env, input });

    const list = (...flags: string[]): string[] =>
      run(['ls-files', '-z', ...flags])
        .toString('latin1')
        .split('\0')
        // A name that ends in a slash is a repository inside this one.
        .filter((path) => path !== '' && !path.endsWith('/'));
    // Tracked paths come first: a file may have given way to a folder of the same name.
    const paths = work === 'staged' ? [] : [...list('--modified'), ...list('--others', '--exclude-standard')];
    const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
    run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], input);
    const tree = run(['write-tree', '--missing-ok']).toString().trim();
    return use({ ...repository, objectFolder: env.GIT_OBJECT_DIRECTORY }, tree);
  });
}
