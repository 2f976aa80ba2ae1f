import { Minimatch } from 'minimatch';

/** Globs match dot files, one with no slash matches a base name, and `!glob` subtracts. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const compile = (glob: string): Minimatch =>
    new Minimatch(glob, { dot: true, matchBase: true, nonegate: true, nocomment: true });
  const adding = globs.filter((glob) => !glob.startsWith('!')).map(compile);
  const subtracting = globs.filter((glob) => glob.startsWith('!')).map((glob) => compile(glob.slice(1)));
  return (path) => adding.some((glob) => glob.match(path)) && !subtracting.some((glob) => glob.match(path));
}
