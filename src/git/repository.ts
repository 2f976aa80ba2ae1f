import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Host } from '../model/host.js';
import { git, gitBytes } from './run.js';
import { makeTemporaryFolder } from './temporary.js';

export interface Repository {
  readonly host: Host;
  /** The work tree, or the folder of a bare repository. */
  readonly root: string;
  readonly bare: boolean;
  /** When it was opened. */
  readonly shallow: boolean;
  /** Cloned with a filter, so that objects may still be on the remote. */
  readonly partial: boolean;
  readonly objectFormat: string;
  readonly objectFolder: string;
}

export function openRepository(cwd: string, host: Host): Repository {
  const questions = ['--is-inside-work-tree', '--is-shallow-repository', '--show-object-format'];
  const [inside, shallow, objectFormat = '', ...paths] = git(
    { root: cwd, host },
    ['rev-parse', ...questions, '--git-path', 'objects', '--show-cdup'],
    { remedy: 'Run this inside a git repository that git accepts. In a workflow, run actions/checkout first.' },
  ).split('\n');
  const bare = inside !== 'true';
  const here = realpathSync(cwd);
  const root = bare ? git({ root: cwd, host }, ['rev-parse', '--absolute-git-dir']) : resolve(here, paths.pop() ?? '');
  const objectFolder = resolve(here, paths.join('\n'));
  const packs = join(objectFolder, 'pack');
  const partial = existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));
  return { host, root, bare, shallow: shallow === 'true', partial, objectFormat, objectFolder };
}

export function withTemporaryFolder<T>(host: Host, use: (folder: string) => T): T {
  const folder = makeTemporaryFolder(host.env, 'ptg-git-');
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Runs git in an empty repository that borrows the objects and nothing else. Flags cannot switch off every setting
 * and attribute that bends a diff; here there are none. Nor is there a remote to fetch from behind our back.
 */
export function isolatedGit(repository: Repository, args: readonly string[], input?: string): Buffer {
  return withTemporaryFolder(repository.host, (folder) => {
    mkdirSync(join(folder, 'refs'));
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n');
    writeFileSync(
      join(folder, 'config'),
      `[core]\nrepositoryFormatVersion=1\nbare\nattributesFile=\n[extensions]\nobjectFormat=${repository.objectFormat}\n`,
    );
    const env = {
      GIT_DIR: folder,
      GIT_OBJECT_DIRECTORY: repository.objectFolder,
      // Git for Windows knows this name too, and refuses the one that Node gives the device there.
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_COUNT: '0',
      GIT_CONFIG_PARAMETERS: undefined,
      GIT_ATTR_NOSYSTEM: '1',
    };
    return gitBytes({ root: folder, host: repository.host }, args, { env, input });
  });
}
