import type { Conventions } from '../../model/conventions.js';

export const conventions: Conventions = {
  extensions: ['.go'],
  paths: { testName: /_(test|unittest)\.go$/ },
  isSourceRoot: (folder) => /(^|\/)(internal|pkg)\/$/.test(folder),
};
