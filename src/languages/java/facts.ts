import type { FileFacts } from '../../model/facts.js';
import type { ParseOptions } from '../../model/language.js';
import { readFile } from '../tree-sitter/facts.js';
import type { Grammar } from '../tree-sitter/grammar.js';
import { JavaFile } from './outline/file.js';
import { partsOf } from './outline/members.js';

export function readFacts(grammar: Grammar, path: string, text: string, options: ParseOptions): FileFacts {
  return readFile(grammar, path, text, (topLevel, source) => {
    const file = new JavaFile(topLevel, source, options);
    return { parts: partsOf(file), imports: () => file.imports };
  });
}
