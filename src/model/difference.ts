import type { Edit } from './section.js';
import { clip } from './words.js';

/** A name, a quoted word, an operator or any other character, with the space before it. */
const TOKEN = /\s*(?:[\p{L}\d_$]+|(["'])[\p{L}\d_.-]+\1|[<>=!&|?*+-]+|\S)/gu;

/** How many items two lists share at their start, and then at their end. */
export function sharedEnds<Item>(left: readonly Item[], right: readonly Item[]): [start: number, end: number] {
  const shortest = Math.min(left.length, right.length);
  let [start, end] = [0, 0];
  while (start < shortest && left[start] === right[start]) start++;
  while (start + end < shortest && left.at(-1 - end) === right.at(-1 - end)) end++;
  return [start, end];
}

const oneLine = (source: string): string => source.replace(/\s*\n\s*/g, ' ');

/** The few tokens in which two texts differ: `>=` and `>`, for `a >= 1` and `a > 1`. */
export function differenceOf(before: string, after: string): Edit {
  const [left = [], right = []] = [before, after].map((source) => oneLine(source).match(TOKEN) ?? []);
  const bare = (tokens: readonly string[]): string[] => tokens.map((token) => token.trim());
  let [start, end] = sharedEnds(bare(left), bare(right));
  // An insertion is shown with the token that it stands beside.
  if (start + end === left.length) [start, end] = end > 0 ? [start, end - 1] : [Math.max(start - 1, 0), end];
  const middle = (tokens: readonly string[]): string =>
    tokens
      .slice(start, tokens.length - end)
      .join('')
      .trim();
  return { before: middle(left), after: middle(right) };
}

/** Both texts on one line of at most this length, cut so that their first difference stays in view. */
export function aroundDifference(before: string, after: string, most: number): Edit {
  const [left, right] = [[...oneLine(before)], [...oneLine(after)]];
  const [same] = sharedEnds(left, right);
  const skipped = Math.max(left.length, right.length) > most ? Math.max(same - Math.floor(most / 3), 0) : 0;
  const shown = (text: readonly string[]): string =>
    clip((skipped > 0 ? '…' : '') + text.slice(skipped).join(''), most);
  return { before: shown(left), after: shown(right) };
}
