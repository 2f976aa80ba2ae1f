import type { LanguageEntry } from '../../model/language.js';
import { warmUpFor } from '../warm-up.js';
import { conventions } from './conventions.js';
import { vocabulary } from './vocabulary.js';

export const javascript: LanguageEntry = {
  name: 'javascript',
  conventions,
  vocabulary,
  load: async (bytes) => {
    const { language } = await import('./language.js');
    warmUpFor(bytes);
    return language;
  },
};
