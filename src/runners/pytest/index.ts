import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { settingsFiles, testFiles } from './files.js';
import { maySkipOnlySubtests } from './results.js';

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
  optionsVariable: 'PYTEST_ADDOPTS',
  thresholdOptions: [{ option: /^--cov-fail-under$/, measure: 'python' }],
  testFiles,
  settingsFiles,
  globalFiles: /^(conftest\.py|\.?pytest\.(ini|toml))$/i,
  embeddedTests: /--x?doctest\b|\bsybil\b/i,
  maySkipOnlySubtests,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
