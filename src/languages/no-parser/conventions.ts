import type { Conventions } from '../../model/conventions.js';

/** `extensions` has the languages whose tests can be told from their code, and which are therefore compared as text. */
export const conventions: Conventions = {
  extensions: '.kt .scala .c .h .cc .cpp .cxx .hh .hpp .hxx .cs .rb .php .swift'.split(' '),
  paths: {
    testPlace: /(^|\/)[\w.]+\.Tests\/|^spec\/(.*\/)?((helpers?|support)\/.*|[^/]*([hH]elpers?|setup))\.rb$/,
    testName:
      /_(test|unittest)\.(c|cc|cpp|rb)$|_spec\.rb$|[a-z\d](Tests?|IT)\.(kt|scala|cs|php|swift)$|Spec\.(scala|kt)$/,
    generated: /\.(g|freezed)\.dart$/,
    notProduction: /(^|\/)Package\.swift$|\.exs$/,
  },
  isSourceRoot: (folder) => /(^|\/)(kotlin|scala)\/$/.test(folder),
};
