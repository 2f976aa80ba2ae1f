import { realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { SERVER_URL } from '../frontend/workflow.js';
import { hasCredentials } from '../git/remote.js';
import { openRepository, type Repository } from '../git/repository.js';
import { configureGit } from '../git/run.js';
import { UserError } from '../model/errors.js';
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

export function openCheckout(cwd: string): Repository {
  // In a container job the checkout belongs to another user. Its root is one of these folders.
  const outside = dirname(realpathSync(WORKSPACE));
  for (let folder = cwd; folder !== outside && folder !== dirname(folder); folder = dirname(folder)) {
    configureGit('safe.directory', folder);
  }
  const repository = openRepository(cwd);
  const token = input('github-token');
  if (token && !hasCredentials(repository, `${SERVER_URL}/`)) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    configureGit(`http.${SERVER_URL}/.extraheader`, `AUTHORIZATION: basic ${credentials}`);
  }
  return repository;
}
