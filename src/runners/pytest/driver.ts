import { posix } from 'node:path';
import { type Driver, nameOf } from '../steering/driver.js';

export const driver: Driver = {
  name: 'pytest',
  language: 'python',
  claims: ([first = '']) => (/^py\.?test$/.test(posix.basename(first)) ? 1 : 0),
  flags: /^(-[qvxsl]+|-[rnpWkm].+|--(quiet|verbose|exitfirst|strict.*|no-.*|disable-.*|doctest-modules|cov-branch))$/,
  reporting: () => ['-p', 'ptg_pytest'],
  stopAtFirstFailure: ['-x'],
  filters: true,
  statusWithoutTests: 5,
  select: (targets) => ({ paths: targets.map(nameOf) }),
  partial: ['-p', 'ptg_no_cov'],
  loadWorker: async () => (await import('../steering/python-worker.js')).startPythonWorker,
};
