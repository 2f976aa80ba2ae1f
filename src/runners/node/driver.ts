import { join } from 'node:path';
import type { Driver } from '../steering/driver.js';
import { BY_FILE, byNamePattern, program } from '../steering/javascript.js';

export const driver: Driver = {
  name: 'node --test',
  ...BY_FILE,
  selectTitles: byNamePattern('--test-name-pattern'),
  claims: (words) => (/^(node|tsx)$/.test(program(words[0])) && words.includes('--test') ? 1 : 0),
  flags: /^--(test|test-only|test-force-exit|enable-.*|no-.*|experimental-(?!loader).*)$/,
  reporting: ({ support }) =>
    ['spec', join(support, 'node.cjs')].flatMap((reporter) => [
      `--test-reporter=${reporter}`,
      '--test-reporter-destination=stdout',
    ]),
  wholeSuiteOnly: /^--(experimental-test-coverage|test-coverage-.*)$/,
  // It has no such option.
  stopAtFirstFailure: [],
  loadWorker: async () => (await import('./worker.js')).startWorker,
};
