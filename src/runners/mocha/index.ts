import type { RetryRequest, Runner } from '../runner.js';
import { argumentOf } from '../settings/javascript-retries.js';
import { TAGGED_TITLE } from '../settings/javascript-test-files.js';
import { driver } from './driver.js';
import { passesOver, settingsFiles, testFiles } from './files.js';

export const mocha: Runner = {
  name: 'mocha',
  family: 'javascript',
  command: /^_?mocha/,
  weakeningFlags: {
    disabled: /--dry-run/,
    tolerated: /--pass-on-failing-test-suite/,
    retried: /--retries[= ][1-9$]\S*/,
  },
  testFiles,
  passesOver,
  selectionMarks: TAGGED_TITLE,
  retriesIn(expr, { evaluate }): RetryRequest | null {
    // A declaration that a call is chained to prints as `done()`.
    const count = argumentOf(expr, /^(this(\.(test|currentTest))?|done\(\)(\.\w+\(\w*\))*)$/, 'retries');
    return count ? { count: evaluate(count) } : null;
  },
  settingsFiles,
  driver,
  globalFiles: /^\.mocharc/i,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
