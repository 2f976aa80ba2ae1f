import type { Runner } from '../runner.js';
import { PASSES_EMPTY } from '../settings/flags.js';
import { driver } from './driver.js';

export const vitest: Runner = {
  name: 'vitest',
  family: 'javascript',
  command: /^vitest(\.mjs)?(?! bench| --merge-?[rR]eports)( run)?/,
  weakeningFlags: { 'passes-empty': PASSES_EMPTY, disabled: /^list(?!\S)/ },
  driver,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
