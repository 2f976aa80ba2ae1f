// The edits of numbers, strings and patterns that every language shares.
import { isProse } from './arid.js';
import { type Edit, edit, type Offsets } from './edit.js';
import { quoted } from './hints.js';

/** A longer collection is a table of data, and no test names each of its rows. */
export const MOST_ELEMENTS = 8;

export const isStatus = (code: string): boolean => /^(20[0-8]|30[0-8]|4[0-2]\d|431|451|50\d|51[01])$/.test(code);

export function otherStatus(at: Offsets, code: string): Edit {
  return edit('status-code', at, Number(code) < 400 ? '500' : '200');
}

/** The number that is one more, where it can be written exactly. */
export function nextNumber(written: string): string | undefined {
  const value = Number(written.replaceAll('_', ''));
  if (!(value < Number.MAX_SAFE_INTEGER)) return undefined;
  const next = Number((value + 1).toPrecision(16));
  return Number.isInteger(next) && written.includes('.') ? `${next}.0` : String(next);
}

/** Another content for a string that is data. */
export function otherString(content: string): string | undefined {
  return isProse(content) ? undefined : 'mutant';
}

/** Removes each anchor of a regular expression whose source starts at `start`. */
export function withoutAnchors(source: string, start: number): Edit[] {
  // An anchor next to `.*` holds nothing back.
  const anchors = [/^(\^|\\A)(?!\(?\.[*+])/.exec(source), /(?<!\\|\.[*+]\)?)(\$|\\[Zz])$/.exec(source)];
  return anchors.flatMap((anchor, isEnd) => {
    if (!anchor) return [];
    const at = start + anchor.index;
    const hint = `an input with more text ${isEnd ? 'after' : 'before'} what ${quoted(source)} matches`;
    return { ...edit('changed-pattern', { start: at, end: at + anchor[0].length }, ''), hint };
  });
}

/** Lets each `+` of a regular expression match only once. */
export function withoutRepeats(source: string, start: number): Edit[] {
  return [...source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|[*?}]\+|\+[?+]?/g)]
    .filter(([token]) => token === '+')
    .map(({ index }) => ({
      ...edit('changed-pattern', { start: start + index, end: start + index + 1 }, ''),
      hint: `an input in which the part before \`+\` in ${quoted(source)} repeats`,
    }));
}
