import type { Runner } from '../runner.js';

export const go: Runner = {
  name: 'go test',
  family: 'go',
  command: /^(go test|gotestsum|ginkgo)/,
  weakeningFlags: { disabled: /-run[= ]\^\$/ },
  multipurposeProgram: 'go',
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
