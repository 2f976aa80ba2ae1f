import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { testFiles } from './files.js';

export const unittest: Runner = {
  name: 'unittest',
  family: 'python',
  command: /^(unittest|nose2|nosetests|setup\.py test)/,
  testFiles,
  driver,
  embeddedTests: /\b(DocTestSuite|DocFileSuite|doctest\.test(mod|file))\b/i,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
