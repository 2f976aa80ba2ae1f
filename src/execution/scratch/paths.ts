import { existsSync, realpathSync } from 'node:fs';
import nativePaths, { basename, dirname, join, type PlatformPath } from 'node:path';

/** The path from a folder down to `path`, with `/`; null when it lies elsewhere. */
export function pathWithin(folder: string, path: string, paths: PlatformPath = nativePaths): string | null {
  const { isAbsolute, relative, sep } = paths;
  const steps = relative(folder, path);
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? null : steps.split(sep).join('/');
}

/** Whether a file written at `path` would land in `folder`, whatever links lie on the way. */
export function landsIn(folder: string, path: string): boolean {
  return pathWithin(folder, realPlace(dirname(path))) !== null;
}

/** The path with its links resolved, as far as it exists. */
export function realPlace(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPlace(dirname(path)), basename(path));
}
