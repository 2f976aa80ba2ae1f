import type { LanguageEntry } from '../../model/language.js';
import { conventions } from './conventions.js';
import { vocabulary } from './vocabulary.js';

export const go: LanguageEntry = {
  name: 'go',
  conventions,
  vocabulary,
  load: async (bytes) => (await import('./language.js')).loadGo(bytes),
};
