import { EMPTY_VOCABULARY, type Vocabulary } from '../model/vocabulary.js';
import { languageEntryOf } from './project.js';

/** That of the language in which a definition or file is written. */
export function vocabularyOf({ path }: { readonly path: string }): Vocabulary {
  return languageEntryOf(path)?.vocabulary ?? EMPTY_VOCABULARY;
}
