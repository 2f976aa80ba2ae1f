import type { Runner } from '../runner.js';
import { PASSES_EMPTY } from '../settings/flags.js';
import { retryOption } from '../settings/javascript-retries.js';
import { driver } from './driver.js';
import { settingsFiles, testFiles } from './files.js';

export const vitest: Runner = {
  name: 'vitest',
  family: 'javascript',
  command: /^vitest(\.mjs)?(?! bench| --merge-?[rR]eports)( run)?/,
  weakeningFlags: {
    'passes-empty': PASSES_EMPTY,
    disabled: /^list(?!\S)/,
    snapshots: /(?<!\S)(-u|--update(=true|=all)?)(?!\S)/,
    retried: /--retry(\.count)?[= ][1-9$]\S*/,
  },
  driver,
  thresholdOptions: [
    { option: /^--coverage\.thresholds\.(lines|statements|functions|branches)$/, measure: 'javascript $1' },
  ],
  testFiles,
  retriesIn: (expr, context) => (context.isAttached ? retryOption(expr, context) : null),
  settingsFiles,
  globalFiles: /^vite(st)?\.(config|setup|workspace)/i,
  embeddedTests: /\bincludeSource\b/,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
