// What is known of a language that has no parser: its name, and where its comments are.
import { posix } from 'node:path';
import { anyOf } from '../patterns.js';

const NAMES: Readonly<Record<string, string>> = {
  C: '.c .h',
  'C++': '.cc .cpp .cxx .hh .hpp .hxx',
  'C#': '.cs',
  Dart: '.dart',
  Elixir: '.ex .exs',
  Go: '.go',
  Groovy: '.groovy',
  Java: '.java',
  Kotlin: '.kt',
  PHP: '.php',
  Ruby: '.rb',
  Rust: '.rs',
  Scala: '.scala',
  Swift: '.swift',
};

/** Here-documents, raw strings and plain strings, in which a comment sign is text. */
const STRING = anyOf(
  /<<[-~<]?['"]?(?<label>[A-Z_]+)\b[\s\S]*?(?:^\s*\k<label>\b|(?![\s\S]))/,
  /"""[\s\S]*?"""|`[^`]*`|@"(?:[^"]|"")*"|\br(?<hashes>#+)"[\s\S]*?"\k<hashes>|\bR"\w*\([\s\S]*?\)\w*"/,
  /"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)*'/,
);
const SLASHES = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/;
const HASH = /#(?![[{]).*/;

// A sign in the middle of a word, as in an address or a regular expression, starts no comment.
const tokens = (...comments: RegExp[]): RegExp =>
  new RegExp(`(?<![^\\s;,(){}>])(?<comment>${anyOf(...comments).source})|${STRING.source}`, 'gm');
const C_TOKENS = tokens(SLASHES);
const TOKENS: Readonly<Record<string, RegExp>> = {
  Elixir: tokens(HASH),
  PHP: tokens(SLASHES, HASH),
  Ruby: tokens(HASH, /^=begin\b[\s\S]*?^=end\b.*/),
};

/** Comments that a compiler obeys, that go on past their line, or that an escaped line end cuts short. */
const DIRECTIVE =
  /^\/\/(go:|export | ?\+build| Output:)|^#(!|.*\b(frozen_string_literal|(en)?coding):)|#include|#cgo|\\$|\\u+000[aAdD]|\?>/;

const COMMENT_OR_IMPORT = /^\s*($|\/\/|\/\*|\*|#(?!\[)|(import|using|use|package|require)\b|"[\w./-]+"$|[()]$)/;

/** Whether a line is empty, a comment or a part of the imports, in any language. */
export function isCommentOrImport(line: string): boolean {
  return COMMENT_OR_IMPORT.test(line);
}

export function languageNameOf(path: string): string | undefined {
  const extension = posix.extname(path).toLowerCase();
  return Object.keys(NAMES).find((name) => NAMES[name]?.split(' ').includes(extension));
}

/** The text less its comments, line for line. */
export function withoutComments(path: string, text: string): string {
  return text.replace(TOKENS[languageNameOf(path) ?? ''] ?? C_TOKENS, (token, comment?: string) =>
    comment && !DIRECTIVE.test(comment) ? comment.replace(/[^\n]+/g, '') : token,
  );
}
