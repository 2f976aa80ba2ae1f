import type { Source } from './source.js';
import { stringEnd } from './strings.js';

const CODING_LINE = /^(?:[ \t\f]*(?:#[^\n]*)?\r?\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*([-\w.]+)/;
/** In these, a byte below 128 is always its ASCII character, so quotes, comments and lines are where they seem. */
const EXTENDS_ASCII =
  /^(utf8|u8$|(us)?ascii|latin|l\d+$|iso8859|(cp|windows)(125\d|437|85\d|866|874|65001)|koi8|mac|euc|gb2312|tis620)/;
/** In these, the second byte of a character may look like a backslash. */
const DOUBLE_BYTE = /^(s(hift)?jis|(cp|ms)(932|936|949|950)|gbk|gb18030|big5)/;
const NOT_ASCII = /\P{ASCII}/u;

/** Why Python would read other code from this file than its text shows, if it would. */
export function misreading(source: Source): string | null {
  return foreignEncoding(source.text) ?? (NOT_ASCII.test(source.text) ? disguisedName(source) : null);
}

function foreignEncoding(text: string): string | null {
  const declared = CODING_LINE.exec(text)?.[1];
  if (!declared) return null;
  const name = declared.toLowerCase().replace(/[-_.]/g, '');
  const readable = EXTENDS_ASCII.test(name) || (DOUBLE_BYTE.test(name) && !/\P{ASCII}\\/u.test(text));
  return readable ? null : `its coding line names ${declared}, in which Python may read other code than the text shows`;
}

/**
 * Python compares names in their NFKC form.
 *   `ｐytestmark`, with a full-width letter, is `pytestmark`.
 *   `µ` is harmless, unless the file also spells it `μ`.
 */
function disguisedName(source: Source): string | null {
  const spellings = new Map<string, string>();
  const token = /#[^\n]*|['"]|[\p{ID_Continue}\ufffd]+/gu;
  for (let found = token.exec(source.text); found; found = token.exec(source.text)) {
    const [word] = found;
    if (word === '"' || word === "'") token.lastIndex = stringEnd(source.text, found.index);
    if (word.startsWith('#') || !NOT_ASCII.test(word)) continue;
    const [name, line] = [word.normalize('NFKC'), source.lineAt(found.index)];
    if (word.includes('\ufffd')) return `a name on line ${line} is not in UTF-8`;
    if (!NOT_ASCII.test(name) || (spellings.get(name) ?? word) !== word) {
      return `Python reads the name ${word} on line ${line} as ${spellings.get(name) ?? name}`;
    }
    spellings.set(name, word);
  }
  return null;
}
