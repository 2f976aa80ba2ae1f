import type { Recipe } from '../recipe.js';
import { buildRoots } from '../toolchains/files.js';

export const recipe: Recipe = {
  suites: ({ tree }) =>
    buildRoots(tree, /(^|\/)(build|settings)\.gradle(\.kts)?$/).map((folder) => ({
      folder,
      environment: { setup: [] },
      commands: ['./gradlew test'],
      results: '**/build/test-results/**/TEST-*.xml',
    })),
};
