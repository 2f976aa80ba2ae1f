import { existsSync } from 'node:fs';
import { win32 } from 'node:path';
import { UserError } from '../model/errors.js';

/** What to start as git. Windows looks for a bare name in the current folder first, where a change may put its own. */
export function gitProgram(
  platform: NodeJS.Platform,
  searchPath = '',
  exists: (path: string) => boolean = existsSync,
): string {
  if (platform !== 'win32') return 'git';
  const found = searchPath
    .split(win32.delimiter)
    .map((folder) => folder.replaceAll('"', ''))
    .filter((folder) => win32.isAbsolute(folder))
    .map((folder) => win32.join(folder, 'git.exe'))
    .find((path) => exists(path));
  if (found) return found;
  throw new UserError('git.exe is in no folder of the PATH.', 'Install git and put it on the PATH.');
}
