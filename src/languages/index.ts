import { distinct } from '../model/collections.js';
import type { Conventions } from '../model/conventions.js';
import type { LanguageEntry } from '../model/language.js';
import { common } from './common-conventions.js';
import { go } from './go/entry.js';
import { java } from './java/entry.js';
import { javascript } from './javascript/entry.js';
import { conventions as otherConventions } from './no-parser/conventions.js';
import { python } from './python/entry.js';
import { rust } from './rust/entry.js';

export const LANGUAGES: readonly LanguageEntry[] = [python, javascript, go, java, rust];

/** Those of languages with no parser too. */
export const CONVENTIONS: readonly Conventions[] = distinct([
  common,
  ...LANGUAGES.map((entry) => entry.conventions),
  otherConventions,
]);
