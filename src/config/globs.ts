import { braceExpand, Minimatch } from 'minimatch';

const MAX_GLOB_LENGTH = 1000;
const MAX_ALTERNATIVES = 256;

/** Globs match dot files, one with no slash matches a base name, and `!glob` subtracts. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const { included, excluded } = splitExclusions(globs);
  const [adding, subtracting] = [included.map(compile), excluded.map(compile)];
  return (path) => adding.some((glob) => glob.match(path)) && !subtracting.some((glob) => glob.match(path));
}

/** `a` and `!b` give `a` as included and `b` as excluded. */
export function splitExclusions(globs: readonly string[]): { included: string[]; excluded: string[] } {
  return {
    included: globs.filter((glob) => !glob.startsWith('!')),
    excluded: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

// `./name` is at the root, and `folder/` is all that the folder holds.
function compile(glob: string): Minimatch {
  const pattern = glob.replace(/^(\.\/)+/, '').replace(/(^|\/)$/, '$1**');
  return new Minimatch(pattern, { dot: true, matchBase: !glob.includes('/'), nonegate: true, nocomment: true });
}

/** Why a glob is refused, or null. */
export function globProblem(glob: string): string | null {
  const pattern = glob.replace(/^!/, '');
  if (pattern === '') return 'a pattern must not be empty';
  if (pattern.length > MAX_GLOB_LENGTH) return `a pattern may have at most ${MAX_GLOB_LENGTH} characters`;
  const alternatives = braceExpand(pattern, { braceExpandMax: MAX_ALTERNATIVES + 1 });
  if (alternatives.length > MAX_ALTERNATIVES) return `its braces give more than ${MAX_ALTERNATIVES} patterns`;
  if (alternatives.some((path) => /^(\/|\\\\|~\/|[a-z]:[\\/])/i.test(path))) {
    return `"${glob}" is absolute; patterns are relative to the repository`;
  }
  if (alternatives.some((path) => path.split(/[\\/]/).includes('..'))) {
    return `"${glob}" has ".."; patterns stay inside the repository`;
  }
  return /\\(?![[\]{}()!])/.test(pattern) ? `"${glob}" has a backslash; separate folders with "/"` : null;
}
