import type { LanguageEntry } from '../../model/language.js';
import { conventions } from './conventions.js';
import { vocabulary } from './vocabulary.js';

export const python: LanguageEntry = {
  name: 'python',
  conventions,
  vocabulary,
  load: async (bytes) => (await import('./language.js')).loadPython(bytes),
};
