import type { LanguageEntry } from '../../model/language.js';
import { EXTENSIONS } from './project/files.js';

export const javascript: LanguageEntry = {
  name: 'javascript',
  extensions: EXTENSIONS,
  load: async () => (await import('./language.js')).language,
};
