import type { Conventions } from '../../model/conventions.js';
import { placeOfCase } from './project/cases.js';
import { isCompiledOnlyForTests } from './project/module-files.js';

/** Telling a module of tests takes a look at its parent, which only such a name is worth. */
const MAY_BE_FOR_TESTS = /(test|mock|fixture|fake|spec|prop|bench)[^/]*(\/[^/]+)?$/;

export const conventions: Conventions = {
  extensions: ['.rs'],
  paths: {
    testName: /_(test|unittest)\.rs$|(^|\/)tests\.rs$/,
    toolSettings: /(^|\/)build\.rs$/,
    notProduction: /(^|\/)(xtask|fuzz_targets)\/.*\.rs$/,
    manifest: /(^|\/)Cargo\.toml$/,
  },
  placeOfCase,
  folderModule: 'mod',
  isTestCode: (path, tree) => MAY_BE_FOR_TESTS.test(path) && isCompiledOnlyForTests(path, tree),
};
