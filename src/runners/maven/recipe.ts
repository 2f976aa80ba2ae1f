import { isWithin } from '../folders.js';
import type { Recipe } from '../recipe.js';
import { buildRoots, filesMatching } from '../toolchains/files.js';
import { jdkFor, launcherIn } from '../toolchains/jvm.js';
import { POM } from './files.js';

const JACOCO = 'org.jacoco:jacoco-maven-plugin:0.8.14';

export const recipe: Recipe = {
  suites: ({ tree }) =>
    buildRoots(tree, POM).map((folder) => {
      const poms = filesMatching(tree, POM).filter((path) => isWithin(folder, path));
      const text = poms.map((path) => tree.text(path)).join('\n');
      // A second agent would stop the JVM, and the agent is passed in `argLine`, which a POM may set outright.
      const hasAgent = text.includes('prepare-agent');
      const takesAgent = !hasAgent && !/<argLine>(?![^<]*[@$]\{argLine\})/.test(text);
      const goals = takesAgent ? `${JACOCO}:prepare-agent test ${JACOCO}:report` : 'test';
      return {
        folder,
        environment: jdkFor(tree, poms, 'maven'),
        commands: [`${launcherIn(tree, folder, 'mvnw', 'mvn')} -B ${goals}`],
        results: '**/surefire-reports/TEST-*.xml',
        ...(takesAgent && { coverage: '**/target/site/jacoco/jacoco.xml' }),
      };
    }),
};
