import type { Runner } from '../runner.js';
import { PASSES_EMPTY } from '../settings/flags.js';
import { argumentOf, retryOption } from '../settings/javascript-retries.js';
import { TAGGED_TITLE } from '../settings/javascript-test-files.js';
import { settingsFiles, testFiles } from './files.js';

export const playwright: Runner = {
  name: 'playwright',
  family: 'browser',
  command: /^playwright test/,
  weakeningFlags: {
    'passes-empty': PASSES_EMPTY,
    disabled: /--list(?!\S)/,
    snapshots: /(?<!\S)(-u|--(update|ignore)-snapshots(=all|=changed)?)(?!\S| none| missing)/,
    retried: /--retries[= ][1-9$]\S*/,
  },
  multipurposeProgram: 'playwright',
  actions: /playwright/i,
  testFiles,
  selectionMarks: TAGGED_TITLE,
  retriesIn: (expr, context) => retryOption(argumentOf(expr, /\.describe$/, 'configure'), context),
  settingsFiles,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
