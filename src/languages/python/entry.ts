import type { LanguageEntry } from '../../model/language.js';

export const python: LanguageEntry = {
  name: 'python',
  extensions: [],
  collects: () => false,
  load: () => Promise.reject(new Error('NOT BUILT')),
};
