import { join } from 'node:path';
import type { Driver } from '../steering/driver.js';
import { BY_FILE, byNamePattern, program } from '../steering/javascript.js';

export const driver: Driver = {
  name: 'Jest',
  ...BY_FILE,
  selectTitles: byNamePattern('--testNamePattern'),
  claims: ([first]) => (program(first) === 'jest' ? 1 : 0),
  flags: /^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit|passWithNoTests|detectOpenHandles|no-.*))$/,
  endOfOptions: '--',
  reporting: ({ support }) => ['--reporters=default', `--reporters=${join(support, 'jest.cjs')}`],
  stopAtFirstFailure: ['--bail=1'],
  partial: ['--runTestsByPath', '--coverage=false', '--passWithNoTests'],
  loadWorker: async () => (await import('./worker.js')).startWorker,
};
