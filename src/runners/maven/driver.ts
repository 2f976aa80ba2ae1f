import type { Driver, TestTarget } from '../steering/driver.js';
import { claimsAll, testNamesOf } from '../steering/jvm.js';

/** These would refuse a mutant for its style, or put it where other builds find it. */
const SKIPPED = `maven.install maven.deploy checkstyle pmd cpd spotbugs spotless.check spotless.apply spring-javaformat
  formatter fmt rat license`.split(/\s+/);

const FOR_FAILSAFE = /(^|\/)IT[A-Z]\w*\.java$|IT(Case)?\.java$/;

export const driver: Driver = {
  name: 'Maven',
  language: 'java',
  claims: (words) => claimsAll(words, /^mvn[wd]?$/),
  flags: /./,
  reporting: () => SKIPPED.map((plugin) => `-D${plugin}.skip=true`),
  // Maven ends before the optimising compiler pays for itself. The tests have a JVM of their own.
  environment: ({ MAVEN_OPTS = '' }) => ({ MAVEN_OPTS: `-XX:TieredStopAtLevel=1 ${MAVEN_OPTS}`.trim() }),
  stopAtFirstFailure: [],
  select: (targets) => {
    const choice = (isForFailsafe: boolean): string => {
      const own = targets.filter(({ file }: TestTarget) => FOR_FAILSAFE.test(file) === isForFailsafe);
      return testNamesOf(own, '#').join().replaceAll('[*', '[*]') || 'NoTestAtAll';
    };
    return { options: [`-Dtest=${choice(false)}`, `-Dit.test=${choice(true)}`] };
  },
  partial: [
    // A module may have none of the tests. Failsafe has had two names for this.
    ...['surefire', 'failsafe', 'it'].map((plugin) => `-D${plugin}.failIfNoSpecifiedTests=false`),
    '-DfailIfNoTests=false',
    '-Djacoco.haltOnFailure=false',
  ],
  failedToBuild: (output) => /COMPILATION ERROR|Compilation failure/.test(output),
  takeResults: async (folder, paths) => (await import('./results.js')).takeResults(folder, paths),
};
