// What the drivers of JavaScript's runners share.
import { posix } from 'node:path';
import { type Driver, filesOf } from './driver.js';

/** `jest` for `node_modules/jest/bin/jest.js` and for `jest@30`. */
export const program = (word = ''): string => posix.basename(word).replace(/\.[cm]?js$|@[^@]+$/, '');

/** Selects tests through an option that takes a pattern for their names. */
export const byNamePattern =
  (option: string): Driver['selectTitles'] =>
  (targets) => {
    const titles = targets.map((target) => (target.titles.at(-1) ?? '').replace(/[.*+?^${}()|[\]\\/]/g, '\\$&'));
    return [`${option}=(^| )(${titles.join('|')})$`];
  };

export const BY_FILE: Pick<Driver, 'language' | 'selectsFiles' | 'select'> = {
  language: 'javascript',
  selectsFiles: true,
  select: (targets) => ({ paths: filesOf(targets).map((file) => `./${file}`) }),
};
