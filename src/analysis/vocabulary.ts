import { LANGUAGES } from '../languages/index.js';
import { EMPTY_VOCABULARY, type Vocabulary } from '../model/vocabulary.js';
import { languageEntryOf } from './classify.js';

/** That of the language in which a definition or file is written. */
export function vocabularyOf({ path }: { readonly path: string }): Vocabulary {
  return languageEntryOf(path)?.vocabulary ?? EMPTY_VOCABULARY;
}

/** For text whose file is not at hand. */
export function inAnyVocabulary(entry: keyof Vocabulary, text: string): boolean {
  return LANGUAGES.some(({ vocabulary }) => vocabulary[entry].test(text));
}
