import { existsSync, realpathSync } from 'node:fs';
import nativePaths, { dirname, type PlatformPath } from 'node:path';

/** The path from a folder down to `path`, with `/`; null when it lies elsewhere. */
export function pathWithin(folder: string, path: string, paths: PlatformPath = nativePaths): string | null {
  const { isAbsolute, relative, sep } = paths;
  const steps = relative(folder, path);
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? null : steps.split(sep).join('/');
}

/** Whether a file written at `path` would land in `folder`, whatever links lie on the way. */
export function landsIn(folder: string, path: string): boolean {
  let parent = dirname(path);
  while (!existsSync(parent)) parent = dirname(parent);
  return pathWithin(folder, realpathSync(parent)) !== null;
}
