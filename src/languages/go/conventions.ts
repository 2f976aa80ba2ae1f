import type { Conventions } from '../../model/conventions.js';
import { anyOf } from '../patterns.js';
import { testFilesOfPackage } from './project/modules.js';

export const conventions: Conventions = {
  extensions: ['.go'],
  paths: {
    testName: anyOf(
      /(_(test|unittest|mocks?)|(^|\/)(mock_\w+|testing|test_?(util|helper)s?))\.go$/,
      /(^|\/)(test_?(util|helper|support)s?|testing|mocks?|\w+fakes)\/[^/]+\.go$/,
    ),
    generated: /(_gen|_generated|(^|\/)zz_generated[^/]*)\.go$/,
    // The go command passes over what starts with an underscore.
    notProduction: /(^|\/)(_[^/]*(\/[^/]+)*|magefile|tools)\.go$/,
    unsearched: /(^|\/)vendor\/.*\.go$/,
    manifest: /(^|\/)go\.mod$/,
  },
  testFilesOfPackage,
  isSourceRoot: (folder) => /(^|\/)(internal|pkg)\/$/.test(folder),
};
