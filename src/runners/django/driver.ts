import { posix } from 'node:path';
import type { Driver } from '../steering/driver.js';
import { byPattern } from '../unittest/driver.js';

export const driver: Driver = {
  name: 'Django',
  language: 'python',
  claims: ([first = '', second]) =>
    /^(manage\.py|django|django-admin)$/.test(posix.basename(first)) && second === 'test' ? 2 : 0,
  flags: /^--(no-?input|failfast|keepdb|buffer)$/,
  reporting: () => [],
  preload: 'ptg_unittest',
  stopAtFirstFailure: ['--failfast'],
  // Every app has a module named `tests`.
  select: (targets) => byPattern(targets, 2),
  loadWorker: async () => (await import('../steering/python-worker.js')).startPythonWorker,
};
