import type { Runner } from '../runner.js';
import { driver } from './driver.js';

export const pytest: Runner = {
  name: 'pytest',
  family: 'python',
  command: /^py\.?test/,
  weakeningFlags: {
    disabled: /(?<!\S)(--collect-?only|--co|--setup-(only|plan)|--version|--help)(?!\S)/,
    tolerated: /--suppress-tests-failed-exit-code/,
    'passes-empty': /--suppress-no-test-exit-code/,
  },
  driver,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
