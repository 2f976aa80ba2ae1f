import type { Conventions } from '../../model/conventions.js';

export const conventions: Conventions = {
  extensions: ['.rs'],
  paths: { testName: /_(test|unittest)\.rs$|(^|\/)tests\.rs$/, toolSettings: /(^|\/)build\.rs$/ },
  folderModule: 'mod',
  unparsedTests: { start: /^\s*#\[cfg\(test\)\]\s*\n\s*(pub )?mod \w+\s*\{/m, line: /^\s*\/\/\/\s*assert/ },
};
