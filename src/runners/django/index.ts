import type { Runner } from '../runner.js';
import { driver } from './driver.js';

export const django: Runner = {
  name: 'django',
  family: 'python',
  command: /^(manage\.py|django(-admin)?) test/,
  driver,
  globalFiles: /^manage\.py$/i,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
