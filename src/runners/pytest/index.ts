import type { Runner } from '../runner.js';
import { passesOver } from './bodies.js';
import { driver } from './driver.js';
import { settingsFiles, testFiles } from './files.js';
import { maySkipOnlySubtests } from './results.js';
import { retriesIn } from './retries.js';

export const pytest: Runner = {
  name: 'pytest',
  family: 'python',
  command: /^py\.?test/,
  weakeningFlags: {
    disabled: /(?<!\S)(--collect-?only|--co|--setup-(only|plan)|--version|--help)(?!\S)/,
    tolerated: /--suppress-tests-failed-exit-code/,
    snapshots: /--(snapshot-update|force-regen|regen-all|inline-snapshot[= ]\S*fix)/,
    retried: /--(reruns|retries)[= ][1-9$]\S*|--force-flaky/,
    'passes-empty': /--suppress-no-test-exit-code/,
  },
  driver,
  optionsVariable: 'PYTEST_ADDOPTS',
  thresholdOptions: [{ option: /^--cov-fail-under$/, measure: 'python' }],
  testFiles,
  runsUnconfigured: true,
  selectionMarks: /\b(pytest)?mark\b(?!\.(parametrize|asyncio|anyio)).*/g,
  passesOver,
  retriesIn,
  settingsFiles,
  globalFiles: /^(conftest\.py|\.?pytest\.(ini|toml))$/i,
  embeddedTests: /--x?doctest\b|\bsybil\b/i,
  maySkipOnlySubtests,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
