import { join, posix } from 'node:path';
import { distinct } from '../../model/collections.js';
import type { Driver } from '../steering/driver.js';

/**
 * `-exec` puts a reporter around each package's test binary. Unlike `-json`, it knows the package's folder, and so the
 * file of each test, and it leaves the output as people read it.
 */
export const driver: Driver = {
  name: 'go test',
  language: 'go',
  claims: (words) => (posix.basename(words[0] ?? '') === 'go' && words[1] === 'test' && !words.some(isOwnWay) ? 2 : 0),
  flags: /^--?(a|v|x|json|race|msan|asan|short|cover|failfast|fullpath|benchmem|trimpath|work|modcacherw|buildvcs)$/,
  replaces: /^--?(cover(profile|pkg|mode)?|vet|count)$/,
  // A result from the cache would report nothing, and an edit that only `go vet` refuses is still worth trying.
  reporting: ({ support }) => [
    '-exec',
    `"${process.execPath}" "${join(support, 'go-test.cjs')}"`,
    '-count=1',
    '-vet=off',
  ],
  stopAtFirstFailure: ['-failfast'],
  select: (targets) => {
    const names = distinct(targets.map(({ titles }) => titles[0]));
    return {
      paths: distinct(targets.map(({ file }) => `./${posix.dirname(file)}`)),
      options: names.includes(undefined) ? [] : ['-run', `^(${names.join('|')})$`],
    };
  },
  filters: true,
  takesPackages: true,
  failedToBuild: (output) => /^FAIL\s.*\[(build|setup) failed\]/m.test(output),
  loadWorker: async () => (await import('./worker.js')).startWorker,
};

/** With these, the command starts elsewhere, or starts its tests in its own way. */
function isOwnWay(word: string): boolean {
  return /^--?(C|exec|args|fuzz)(=|$)/.test(word);
}
