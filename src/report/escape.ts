// Control characters, the marks that reorder text, and Unicode's own line ends.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const NAMED: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\t' };

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line, in which every control character but the tab is spelt out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => NAMED[character] ?? unicodeEscape(character));
}

/** One line that cannot steer a terminal or give the runner a command: `::` counts at its start, `##[` anywhere. */
export function inertLine(text: string): string {
  return printable(text)
    .replace(/^(\s*):(?=:)/, '$1\\:')
    .replaceAll('##[', '##\\[');
}

/** The same for a text of several lines, which stay lines. */
export function inertText(text: string): string {
  return text.split(/\r?\n/).map(inertLine).join('\n');
}

/** JSON that is safe to print in a log. The escapes change no value. */
export function inertJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2)
    .replace(UNPRINTABLE, (character) => (character === '\n' ? character : unicodeEscape(character)))
    .replaceAll('##[', '##\\u005b');
  return `${json}\n`;
}
