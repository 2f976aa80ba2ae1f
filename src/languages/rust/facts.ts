import type { FileFacts } from '../../model/facts.js';
import type { ParseOptions } from '../../model/language.js';
import { readFile } from '../tree-sitter/facts.js';
import type { Grammar } from '../tree-sitter/grammar.js';
import { ItemReader } from './outline/items.js';

export function readFacts(grammar: Grammar, path: string, text: string, options: ParseOptions): FileFacts {
  return readFile(grammar, path, text, (topLevel, source, comments) =>
    new ItemReader({ grammar, path, source, options }).outline(topLevel, comments),
  );
}
