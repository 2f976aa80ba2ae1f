// What is known of a language that has no parser: its name, and where its comments are.
import { posix } from 'node:path';
import { anyOf } from '../patterns.js';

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
const C_LIKE = tokens(SLASHES);

interface UnparsedLanguage {
  readonly name: string;
  readonly extensions: string;
  /** Finds its comments and strings. Without it, an edit to a comment counts as one to code. */
  readonly tokens?: RegExp;
}

const LANGUAGES: readonly UnparsedLanguage[] = [
  { name: 'C', extensions: '.c .h', tokens: C_LIKE },
  { name: 'C++', extensions: '.cc .cpp .cxx .hh .hpp .hxx', tokens: C_LIKE },
  { name: 'C#', extensions: '.cs', tokens: C_LIKE },
  { name: 'Clojure', extensions: '.clj .cljc .cljs' },
  { name: 'Dart', extensions: '.dart', tokens: C_LIKE },
  { name: 'Elixir', extensions: '.ex .exs', tokens: tokens(HASH) },
  { name: 'Erlang', extensions: '.erl' },
  { name: 'Groovy', extensions: '.groovy', tokens: C_LIKE },
  { name: 'Haskell', extensions: '.hs' },
  { name: 'Julia', extensions: '.jl' },
  { name: 'Kotlin', extensions: '.kt', tokens: C_LIKE },
  { name: 'Lua', extensions: '.lua' },
  { name: 'OCaml', extensions: '.ml' },
  { name: 'Perl', extensions: '.pm' },
  { name: 'PHP', extensions: '.php', tokens: tokens(SLASHES, HASH) },
  { name: 'R', extensions: '.r' },
  { name: 'Ruby', extensions: '.rb', tokens: tokens(HASH, /^=begin\b[\s\S]*?^=end\b.*/) },
  { name: 'Scala', extensions: '.scala', tokens: C_LIKE },
  { name: 'Swift', extensions: '.swift', tokens: C_LIKE },
  { name: 'Zig', extensions: '.zig', tokens: C_LIKE },
];

/** Comments that a compiler obeys, that go on past their line, or that an escaped line end cuts short. */
const DIRECTIVE = /^#(!|.*\b(frozen_string_literal|(en)?coding):)|#include|\\$|\\u+000[aAdD]|\?>/;

const COMMENT_OR_IMPORT = /^\s*($|\/\/|\/\*|\*|#(?!\[)|(import|using|use|package|require)\b|"[\w./-]+"$|[()]$)/;

/** Whether a line is empty, a comment or a part of the imports, in any language. */
export function isCommentOrImport(line: string): boolean {
  return COMMENT_OR_IMPORT.test(line);
}

function languageOf(path: string): UnparsedLanguage | undefined {
  const extension = posix.extname(path).toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.split(' ').includes(extension));
}

export function languageNameOf(path: string): string | undefined {
  return languageOf(path)?.name;
}

/** The text less its comments, line for line. */
export function withoutComments(path: string, text: string): string {
  const pattern = languageOf(path)?.tokens;
  if (!pattern) return text;
  return text.replace(pattern, (token, comment?: string) =>
    comment && !DIRECTIVE.test(comment) ? comment.replace(/[^\n]+/g, '') : token,
  );
}
