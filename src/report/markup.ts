// Text from the pull request, made fit for GitHub's Markdown: in a paragraph, a list item or a table cell.
import { inertText, printable } from './escape.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '@': '&#64;' };

/** GitHub turns these into mentions, references, links, emoji or formulas even when escaped, though not in code. */
const LIVE_WORD = /@|#\d|GH-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]+:|\$/i;
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;

function escaped(text: string): string {
  return text
    .replace(/[\\`*[\]|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
    .replace(/[&<>@]/g, (mark) => ENTITIES[mark] ?? mark);
}

// Markdown is still read inside the tag, so addresses are broken up. Only a zero-width space stops a mail link.
function codeTag(text: string): string {
  const unlinked = escaped(text.replace(/(?<=[\w.+-])@(?=[\w-]+\.)/g, '@\u200b'));
  return `<code>${unlinked.replace(/:(?=\/\/)|(?<=www)\.|\$/gi, '\\$&')}</code>`;
}

export function code(text: string): string {
  const line = printable(text);
  if (line === '') return '';
  // Between backticks nothing can be escaped, so what must not appear in the source goes in a tag.
  return /[`|<@]|##\[|^\s|\s$/.test(line) ? codeTag(line) : `\`${line}\``;
}

/** A sentence. What it has between backticks is shown as code, and nothing else in it is markup. */
export function prose(text: string): string {
  const word = (token: string): string => (LIVE_WORD.test(token) ? codeTag(token) : escaped(token));
  return printable(text)
    .trim()
    .split(CODE_SPAN)
    .map((piece, index) => (index % 2 ? code(piece) : piece.replace(/\S+/g, word)))
    .join('')
    .replace(/^[-+#=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

/** A block of output or source. */
export function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${inertText(text).replaceAll('<!--', '<\u200b!--')}\n${fence}`;
}
