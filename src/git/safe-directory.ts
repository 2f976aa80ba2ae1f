import { homedir } from 'node:os';
import path, { type PlatformPath } from 'node:path';
import type { Environment } from '../model/host.js';

/**
 * The user's global settings, with the folders as safe ones, whoever owns them. Before 2.38, git takes
 * `safe.directory` only from the system's or the global file, so a file with this text stands in for the global one.
 */
export function trustingConfig(
  folders: readonly string[],
  env: Environment,
  { resolve, sep }: PlatformPath = path,
): string {
  const home = env.HOME ?? homedir();
  const usual = [resolve(env.XDG_CONFIG_HOME || resolve(home, '.config'), 'git/config'), resolve(home, '.gitconfig')];
  const included = env.GIT_CONFIG_GLOBAL === undefined ? usual : [env.GIT_CONFIG_GLOBAL].filter(Boolean);
  // Git compares the folders as text, with forward slashes on Windows too.
  const setting = (key: string, value: string): string =>
    `${key} = ${JSON.stringify(resolve(value).replaceAll(sep, '/'))}\n`;
  return [
    '[include]\n',
    ...included.map((file) => setting('path', file)),
    '[safe]\n',
    ...folders.map((each) => setting('directory', each)),
  ].join('');
}
