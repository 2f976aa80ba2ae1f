import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { foundThrough, passesOver, settingsFiles, testFiles } from './files.js';

export const cargo: Runner = {
  name: 'cargo test',
  family: 'rust',
  command: /^(cargo|cross)( \+\S+)? (test|nextest run|llvm-cov|tarpaulin)/,
  weakeningFlags: {
    retried: /--retries[= ][1-9]\d*/,
    disabled: /--no-run|--list(?!\S)/,
    'passes-empty': /--no-tests[= ](pass|warn)/,
    tolerated: /--ignore-run-fail/,
  },
  thresholdOptions: [{ tool: /\bcargo\b/, option: /^--fail-under(?:-lines)?$/, measure: 'rust' }],
  multipurposeProgram: 'cargo',
  actions: /cargo|tarpaulin/i,
  // A library may leave it out of git, and resolving it again would ask the registry for each probe.
  caches: /^Cargo\.lock$/,
  driver,
  testFiles,
  foundThrough,
  passesOver,
  settingsFiles,
  globalFiles: /^(Cargo\.(toml|lock)|build\.rs|rust-toolchain(\.toml)?|nextest\.toml)$/,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
