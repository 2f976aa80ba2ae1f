import { rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path, { type PlatformPath } from 'node:path';
import { useGlobalConfig } from './run.js';
import { makeTemporaryFolder } from './temporary.js';

/**
 * Lets every later git call use repositories in these folders, whoever owns them. Before 2.38, git takes
 * `safe.directory` only from the system's or the global file, so a temporary file stands in for the global one.
 */
export function trustFolders(folders: readonly string[]): void {
  const folder = makeTemporaryFolder('ptg-config-');
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const file = path.join(folder, 'config');
  writeFileSync(file, trustingConfig(folders));
  useGlobalConfig(file);
}

/** The user's global settings, and the folders as safe ones. */
export function trustingConfig(
  folders: readonly string[],
  env: NodeJS.ProcessEnv = process.env,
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
