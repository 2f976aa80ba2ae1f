import type { Runner } from './runner.js';
import { IN_TEST_FOLDER, inAnyPackage, inPackagesUsing, NAMED_AS_TEST } from './settings/javascript-test-files.js';

/** Runners that are known by little more than their command, and so have no folder. */
export const OTHER_RUNNERS: readonly Runner[] = [
  {
    name: 'javascript',
    family: 'javascript',
    command: /^(ava|tap|uvu|jasmine|karma start|(bun|deno|ng) test)/,
    testFiles: [
      inAnyPackage(NAMED_AS_TEST),
      // Jasmine's convention, which Karma and Mocha projects follow too.
      inAnyPackage(/(^|\/)specs?\/.*(Spec|[-_]spec)\.[cm]?[jt]sx?$/),
      inPackagesUsing(/\b(ava|tape?|uvu|borp)\b/, IN_TEST_FOLDER),
    ],
    loadSettings: async () => (await import('./settings/by-paths.js')).settings,
  },
  { name: 'cypress', family: 'browser', command: /^cypress run/, actions: /cypress/i },
  { name: 'ctest', family: 'native', command: /^(ctest|(meson|bazel|swift|dotnet) test)/ },
  { name: 'other', family: 'other', command: /^(rspec|phpunit|pest|(rake|rails|mix|sbt|flutter|dart) test)/ },
];
