import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { testFiles } from './files.js';

export const node: Runner = {
  name: 'node',
  family: 'javascript',
  command: /^(node|tsx)(?=.* --test(?!\S))/,
  weakeningFlags: { snapshots: /--test-update-snapshots/ },
  testFiles,
  driver,
  thresholdOptions: [{ option: /^--test-coverage-(lines|functions|branches)$/, measure: 'javascript $1' }],
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
