import type { Runner } from '../runner.js';

export const cargo: Runner = {
  name: 'cargo test',
  family: 'rust',
  command: /^(cargo|cross)( \+\S+)? (test|nextest run|llvm-cov|tarpaulin)/,
  weakeningFlags: { disabled: /--no-run/, 'passes-empty': /--no-tests[= ](pass|warn)/, tolerated: /--ignore-run-fail/ },
  thresholdOptions: [{ tool: /\bcargo\b/, option: /^--fail-under(?:-lines)?$/, measure: 'rust' }],
  multipurposeProgram: 'cargo',
  actions: /cargo|tarpaulin/i,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
