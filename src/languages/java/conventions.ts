import type { Conventions } from '../../model/conventions.js';

export const conventions: Conventions = {
  extensions: ['.java'],
  paths: { testPlace: /(^|\/)androidTest\//, testName: /[a-z\d](Tests?|IT)\.java$/ },
  isSourceRoot: (folder) => /(^|\/)java\/$/.test(folder),
};
