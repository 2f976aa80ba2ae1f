import { posix } from 'node:path';
import type { Driver } from '../steering/driver.js';
import { claimsAll, testNamesOf } from '../steering/jvm.js';

export const driver: Driver = {
  name: 'Gradle',
  language: 'java',
  claims: (words) => claimsAll(words, /^gradlew?$/),
  flags: /./,
  reporting: ({ support, report }) => [
    `--init-script=${posix.join(support, 'ptg.gradle')}`,
    // A cached configuration cannot hold the script's listener.
    '-Dorg.gradle.configuration-cache=false',
    `-Pptg.report=${report}`,
  ],
  stopAtFirstFailure: ['-Pptg.failFast=true'],
  // `--tests` holds only for the one task before it.
  select: (targets) => ({ options: [`-Pptg.tests=${testNamesOf(targets, '.').join()}`] }),
  failedToBuild: (output) => /Compilation failed|Execution failed for task '[^']*:compile/.test(output),
};
