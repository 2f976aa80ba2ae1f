import type { LanguageEntry } from '../../model/language.js';
import { collects } from './project/settings.js';

export const python: LanguageEntry = {
  name: 'python',
  extensions: ['.py'],
  collects,
  load: async (bytes) => (await import('./language.js')).loadPython(bytes),
};
