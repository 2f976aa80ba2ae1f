import { type GitPlace, tryGit } from './run.js';

/** The paths that differ from `HEAD` in the index or the checkout. Both lists are empty where there is no checkout. */
export function uncommittedPaths(place: GitPlace): { tracked: string[]; untracked: string[] } {
  const flags = ['--porcelain', '-z', '--no-renames', '--ignore-submodules', '--untracked-files=all'];
  const { stdout } = tryGit(place, ['-c', 'core.fsmonitor=false', 'status', ...flags]);
  const entries = stdout.toString().split('\0').filter(Boolean);
  const paths = (untracked: boolean): string[] =>
    entries.filter((entry) => entry.startsWith('??') === untracked).map((entry) => entry.slice('?? '.length));
  return { tracked: paths(false), untracked: paths(true) };
}
