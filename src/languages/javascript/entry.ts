import type { LanguageEntry } from '../../model/language.js';

export const javascript: LanguageEntry = {
  name: 'javascript',
  extensions: [],
  collects: () => false,
  load: () => Promise.reject(new Error('NOT BUILT')),
};
