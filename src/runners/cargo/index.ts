import type { Runner } from '../runner.js';

export const cargo: Runner = {
  name: 'cargo test',
  family: 'rust',
  command: /^(cargo|cross)( \+\S+)? (test|nextest run|llvm-cov|tarpaulin)/,
  weakeningFlags: { disabled: /--no-run/, 'passes-empty': /--no-tests[= ](pass|warn)/, tolerated: /--ignore-run-fail/ },
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
