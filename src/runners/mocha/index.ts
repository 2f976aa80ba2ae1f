import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { testFiles } from './files.js';

export const mocha: Runner = {
  name: 'mocha',
  family: 'javascript',
  command: /^_?mocha/,
  weakeningFlags: { disabled: /--dry-run/, tolerated: /--pass-on-failing-test-suite/ },
  testFiles,
  driver,
  globalFiles: /^\.mocharc/i,
  loadSettings: async () => (await import('../settings/by-paths.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
