import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { passesOver, testFiles } from './files.js';

export const mocha: Runner = {
  name: 'mocha',
  family: 'javascript',
  command: /^_?mocha/,
  weakeningFlags: {
    disabled: /--dry-run/,
    tolerated: /--pass-on-failing-test-suite/,
    retried: /--retries[= ][1-9]\d*/,
  },
  testFiles,
  passesOver,
  driver,
  globalFiles: /^\.mocharc/i,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
