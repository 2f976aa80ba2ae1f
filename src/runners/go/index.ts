import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { testFiles } from './files.js';

export const go: Runner = {
  name: 'go test',
  family: 'go',
  command: /^(go test|gotestsum|ginkgo)/,
  weakeningFlags: { disabled: /-run[= ]\^\$(?!\S)|(?<!\S)-(c|list)(?![\w-])/ },
  optionsVariable: 'GOFLAGS',
  driver,
  testFiles,
  globalFiles: /^go\.(mod|sum|work)$/,
  loadSettings: async () => (await import('./settings.js')).settings,
  multipurposeProgram: 'go',
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
