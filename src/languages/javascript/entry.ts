import type { LanguageEntry } from '../../model/language.js';
import { conventions } from './conventions.js';
import { vocabulary } from './vocabulary.js';

export const javascript: LanguageEntry = {
  name: 'javascript',
  conventions,
  vocabulary,
  load: async () => (await import('./language.js')).language,
};
