import type { LanguageEntry } from '../../model/language.js';
import { conventions } from './conventions.js';
import { vocabulary } from './vocabulary.js';

export const java: LanguageEntry = {
  name: 'java',
  conventions,
  vocabulary,
  load: async (bytes) => (await import('./language.js')).loadJava(bytes),
};
