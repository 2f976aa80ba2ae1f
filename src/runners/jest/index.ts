import type { RetryRequest, Runner } from '../runner.js';
import { PASSES_EMPTY } from '../settings/flags.js';
import { argumentOf } from '../settings/javascript-retries.js';
import { driver } from './driver.js';
import { settingsFiles, testFiles } from './files.js';

export const jest: Runner = {
  name: 'jest',
  family: 'javascript',
  command: /^(jest(\.js)?|(react-scripts|craco) test)/,
  weakeningFlags: {
    'passes-empty': PASSES_EMPTY,
    snapshots: /(?<!\S)(-u|--update-?[sS]napshot(=true)?)(?!\S)/,
    disabled: /--listTests|--showConfig/,
    tolerated: /--testFailureExitCode[= ]0/,
  },
  driver,
  testFiles,
  retriesIn(expr, { evaluate }): RetryRequest | null {
    const count = argumentOf(expr, /^jest$/, 'retryTimes');
    return count ? { count: evaluate(count), isForFile: true } : null;
  },
  settingsFiles,
  globalFiles: /^(jest\.(config|setup|workspace)|setupTests\.)/i,
  caches: /^jest(_[a-z\d]{1,7})?$/,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
