import path, { type PlatformPath } from 'node:path';

export interface GlobSearch {
  readonly glob: string;
  readonly ignore: readonly string[];
  readonly cwd: string;
}

/** A search as the glob library takes it: with `/` between folders, since it reads `\` as an escape, and on one drive. */
export function globSearch(search: GlobSearch, paths: PlatformPath = path): GlobSearch {
  if (paths.sep === '/') return search;
  const target = paths.resolve(search.cwd, search.glob);
  const isOnOtherDrive = paths.isAbsolute(paths.relative(search.cwd, target));
  const cwd = isOnOtherDrive ? paths.parse(target).root : search.cwd;
  const portable = (glob: string): string =>
    (paths.isAbsolute(glob) ? paths.relative(cwd, paths.resolve(cwd, glob)) : glob).replaceAll(paths.sep, '/');
  return { glob: portable(search.glob), ignore: search.ignore.map(portable), cwd };
}
