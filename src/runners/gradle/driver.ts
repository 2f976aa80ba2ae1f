import { posix } from 'node:path';
import type { Driver } from '../steering/driver.js';
import { claimsAll, testNamesOf } from '../steering/jvm.js';

/** After this a daemon ends by itself, in case the tool was killed outright. */
const IDLE_MS = 300_000;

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
    // Each scratch tree has a daemon of its own, so that ending it disturbs neither another job nor the user's builds.
    `-Dorg.gradle.daemon.registry.base=${report}-daemon`,
    `-Dorg.gradle.daemon.idletimeout=${IDLE_MS}`,
    // A watcher may hear of an edit only after the build has begun.
    '-Dorg.gradle.vfs.watch=false',
  ],
  daemon: /\.GradleDaemon\b/,
  stopAtFirstFailure: ['-Pptg.failFast=true'],
  // `--tests` holds only for the one task before it.
  select: (targets) => ({ options: [`-Pptg.tests=${testNamesOf(targets, '.').join()}`] }),
  failedToBuild: (output) => /Compilation failed|Execution failed for task '[^']*:compile/.test(output),
};
