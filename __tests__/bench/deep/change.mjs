import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';

const SOURCE_FILE = /\.(py|[jt]sx?)$/;
const NOT_PRODUCTION = /(^|\/)(tests?|__tests__|migrations)\/|\.(test|spec|bench)\./;
const HUNK = /^@@ \S+ \+(\d+)(?:,(\d+))? @@.*\n((?:-.*\n)*)/gm;

const git = (clone, ...args) => execFileSync('git', args, { cwd: clone, encoding: 'utf8' });

/** The head's lines `first` to `last` took the place of the text `removed`. Where none did, `last` is above `first`. */
export function hunksOf(clone, file) {
  const diff = git(clone, 'diff', '--unified=0', 'HEAD^', 'HEAD', '--', file);
  return [...diff.matchAll(HUNK)].map(([, start, count = '1', removed]) => {
    const first = Number(start) + (count === '0' ? 1 : 0);
    return { file, first, last: first + Number(count) - 1, removed: removed.replace(/^-/gm, '') };
  });
}

/** Checks out a commit, and lists the ranges of production lines under `source` that it adds to its first parent. */
export function checkOut(clone, commit, source) {
  if (git(clone, 'status', '--porcelain', '--untracked-files=no')) throw new Error(`${clone} has uncommitted changes.`);
  git(clone, 'checkout', '--quiet', '--detach', commit);
  const ranges = git(clone, 'diff', '--name-only', '-z', '--diff-filter=d', 'HEAD^', 'HEAD', '--', source)
    .split('\0')
    .filter((file) => SOURCE_FILE.test(file) && !NOT_PRODUCTION.test(file))
    .flatMap((file) => hunksOf(clone, file))
    .flatMap(({ file, first, last }) => (first <= last ? { file, first, last } : []));
  return { name: `${basename(clone)}@${git(clone, 'rev-parse', 'HEAD').slice(0, 7)}`, clone, source, ranges };
}
