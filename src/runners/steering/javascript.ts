// What the drivers of JavaScript's runners share.
import { posix } from 'node:path';
import { type Driver, filesOf } from './driver.js';

/** `jest` for `node_modules/jest/bin/jest.js` and for `jest@30`. */
export const program = (word = ''): string => posix.basename(word).replace(/\.[cm]?js$|@[^@]+$/, '');

export const BY_FILE: Pick<Driver, 'language' | 'selectsFiles' | 'select'> = {
  language: 'javascript',
  selectsFiles: true,
  select: (targets) => ({ paths: filesOf(targets).map((file) => `./${file}`) }),
};
