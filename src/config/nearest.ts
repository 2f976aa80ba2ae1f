import { closest } from 'fastest-levenshtein';

const MAX_COMPARED = 100;

/** Such as `did you mean "include"?`. Letter case does not count. */
export function didYouMean(typed: string, valid: readonly string[]): string {
  const lowered = valid.map((name) => name.toLowerCase());
  const nearest = closest(typed.slice(0, MAX_COMPARED).toLowerCase(), lowered);
  return `did you mean "${valid[lowered.indexOf(nearest)]}"?`;
}
