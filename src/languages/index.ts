import type { LanguageEntry } from '../model/language.js';
import { javascript } from './javascript/entry.js';
import { python } from './python/entry.js';

export const LANGUAGES: readonly LanguageEntry[] = [python, javascript];
