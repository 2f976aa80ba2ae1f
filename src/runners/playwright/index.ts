import type { Runner } from '../runner.js';
import { PASSES_EMPTY } from '../settings/flags.js';
import { testFiles } from './files.js';

export const playwright: Runner = {
  name: 'playwright',
  family: 'browser',
  command: /^playwright test/,
  weakeningFlags: { 'passes-empty': PASSES_EMPTY, disabled: /--list(?!\S)/ },
  multipurposeProgram: 'playwright',
  actions: /playwright/i,
  testFiles,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
