import { isWithin } from '../folders.js';
import type { Recipe } from '../recipe.js';
import { buildRoots, filesMatching } from '../toolchains/files.js';
import { jdkFor, launcherIn } from '../toolchains/jvm.js';
import { BUILD_SCRIPT } from './files.js';

export const recipe: Recipe = {
  suites: ({ tree }) =>
    buildRoots(tree, /(^|\/)(build|settings)\.gradle(\.kts)?$/)
      // A project that offers both builds would run each test twice.
      .filter((folder) => !tree.has(folder === '.' ? 'pom.xml' : `${folder}/pom.xml`))
      .map((folder) => ({
        folder,
        environment: jdkFor(
          tree,
          filesMatching(tree, BUILD_SCRIPT).filter((path) => isWithin(folder, path)),
          'gradle',
        ),
        commands: [`${launcherIn(tree, folder, 'gradlew', 'gradle')} test --continue`],
        results: '**/build/test-results/**/TEST-*.xml',
      })),
};
