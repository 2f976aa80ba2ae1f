import type { LanguageEntry } from '../../model/language.js';

export const python: LanguageEntry = {
  name: 'python',
  extensions: ['.py'],
  load: async (bytes) => (await import('./language.js')).loadPython(bytes),
};
