import type { Recipe } from '../recipe.js';
import { buildRoots } from '../toolchains/files.js';

export const recipe: Recipe = {
  suites: ({ tree }) =>
    buildRoots(tree, /(^|\/)pom\.xml$/).map((folder) => ({
      folder,
      environment: { setup: [] },
      commands: ['mvn -B test'],
      results: '**/surefire-reports/TEST-*.xml',
    })),
};
