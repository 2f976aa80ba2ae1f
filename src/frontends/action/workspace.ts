import { realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setSecret } from '@actions/core';
import { Engine } from '../../engine/index.js';
import { hasCredentials } from '../../git/remote.js';
import { openRepository, type Repository } from '../../git/repository.js';
import { trustingConfig } from '../../git/safe-directory.js';
import { makeTemporaryFolder } from '../../git/temporary.js';
import { UserError, unlessRefused } from '../../model/errors.js';
import { type GitSettings, newHost } from '../../model/host.js';
import { serverUrl } from '../shared/links.js';
import { input } from './inputs.js';

export function workspace(): string {
  return resolve(process.env.GITHUB_WORKSPACE ?? '.');
}

/** Where the relative paths of the other inputs start. */
export function workingDirectory(): string {
  const folder = resolve(workspace(), input('working-directory') ?? '.');
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(folder);
  throw new UserError(
    `The working-directory ${folder} is not a folder.`,
    'Name a folder of the checkout, relative to the workspace, and run actions/checkout first.',
  );
}

/** In a container job the checkout belongs to another user. Its root is `cwd` or a folder above it in the workspace. */
function trusting(cwd: string): GitSettings {
  const outside = dirname(realpathSync(workspace()));
  const folders: string[] = [];
  for (let folder = cwd; folder !== outside && folder !== dirname(folder); folder = dirname(folder)) {
    folders.push(folder);
  }
  const temporary = makeTemporaryFolder(process.env, 'ptg-config-');
  process.on('exit', () => rmSync(temporary, { recursive: true, force: true }));
  const globalFile = join(temporary, 'config');
  writeFileSync(globalFile, trustingConfig(folders, process.env));
  return { globalFile };
}

/** What lets git fetch with the token, where the checkout has no credentials of its own. */
function credentialsFor(repository: Repository): GitSettings {
  const token = input('github-token');
  const server = `${serverUrl(process.env)}/`;
  if (!token || hasCredentials(repository, server)) return {};
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  // The runner masks the token, but not this encoding of it.
  setSecret(credentials);
  return { values: [[`http.${server}.extraheader`, `AUTHORIZATION: basic ${credentials}`]] };
}

export function engineFor(cwd: string): Engine {
  const { env } = process;
  const open = (git: GitSettings): Repository => openRepository(cwd, newHost(env, git));
  const repository = unlessRefused(() => open({})) ?? open(trusting(cwd));
  return new Engine({ cwd, env, git: { ...repository.host.git, ...credentialsFor(repository) } });
}
