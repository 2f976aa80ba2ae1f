import type { Runner } from '../runner.js';
import { driver } from './driver.js';

export const node: Runner = {
  name: 'node',
  family: 'javascript',
  command: /^(node|tsx)(?=.* --test(?!\S))/,
  driver,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
