import { realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setSecret } from '@actions/core';
import { hasCredentials } from '../../git/remote.js';
import { openRepository, type Repository } from '../../git/repository.js';
import { configureGit, unlessRefused } from '../../git/run.js';
import { trustFolders } from '../../git/safe-directory.js';
import { UserError } from '../../model/errors.js';
import { SERVER_URL } from '../shared/links.js';
import { input } from './inputs.js';

export const WORKSPACE = resolve(process.env.GITHUB_WORKSPACE ?? '.');

/** Where the relative paths of the other inputs start. */
export function workingDirectory(): string {
  const folder = resolve(WORKSPACE, input('working-directory') ?? '.');
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(folder);
  throw new UserError(
    `The working-directory ${folder} is not a folder.`,
    'Name a folder of the checkout, relative to the workspace, and run actions/checkout first.',
  );
}

/** In a container job the checkout belongs to another user. Its root is `cwd` or a folder above it in the workspace. */
function openAsTrusted(cwd: string): Repository {
  const outside = dirname(realpathSync(WORKSPACE));
  const folders: string[] = [];
  for (let folder = cwd; folder !== outside && folder !== dirname(folder); folder = dirname(folder)) {
    folders.push(folder);
  }
  trustFolders(folders);
  return openRepository(cwd);
}

export function openCheckout(cwd: string): Repository {
  const repository = unlessRefused(() => openRepository(cwd)) ?? openAsTrusted(cwd);
  const token = input('github-token');
  if (token && !hasCredentials(repository, `${SERVER_URL}/`)) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    // The runner masks the token, but not this encoding of it.
    setSecret(credentials);
    configureGit(`http.${SERVER_URL}/.extraheader`, `AUTHORIZATION: basic ${credentials}`);
  }
  return repository;
}
