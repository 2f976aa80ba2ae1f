import type { Runner } from '../runner.js';
import { passesOver } from './bodies.js';
import { driver } from './driver.js';
import { testFiles } from './files.js';

export const unittest: Runner = {
  name: 'unittest',
  family: 'python',
  command: /^(unittest|nose2|nosetests|setup\.py test)/,
  testFiles,
  folderMarker: /(^|\/)__init__\.py$/,
  passesOver,
  driver,
  embeddedTests: /\b(DocTestSuite|DocFileSuite|doctest\.test(mod|file))\b/i,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
