import { join } from 'node:path';
import type { Driver } from '../steering/driver.js';
import { BY_FILE, byNamePattern, program } from '../steering/javascript.js';

export const driver: Driver = {
  name: 'Mocha',
  ...BY_FILE,
  selectTitles: byNamePattern('--grep'),
  claims: ([first]) => (/^_?mocha$/.test(program(first)) ? 1 : 0),
  flags: /^(-b|--(recursive|exit|bail|parallel|check-leaks|forbid-.*|no-.*))$/,
  replaces: /^-R$/,
  reporting: ({ support }) => [`--reporter=${join(support, 'mocha.cjs')}`],
  stopAtFirstFailure: ['--bail'],
  loadWorker: async () => (await import('./worker.js')).startWorker,
};
