import type { LanguageEntry } from '../../model/language.js';
import { conventions } from './conventions.js';
import { vocabulary } from './vocabulary.js';

export const rust: LanguageEntry = {
  name: 'rust',
  conventions,
  vocabulary,
  inlineTestsHint: /#!?\[[^\]\n]*(test|bench)|\/\/[/!]\s*(```|~~~)/,
  load: async (bytes) => (await import('./language.js')).loadRust(bytes),
};
