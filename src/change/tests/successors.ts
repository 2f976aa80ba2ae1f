import { memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { featuresOf, titleOf } from './matcher.js';

/** A test with fewer features than this resembles its neighbours by chance. */
const LEAST_FEATURES = 14;
const SHARED_TITLE = 0.5;
const SHARED_FEATURES = 0.55;
/** More candidates than this would make the search quadratic. */
const MAX_CANDIDATES = 200;

const titleWords = memoizeWeakly((test: Definition): ReadonlySet<string> => new Set(titleOf(test).split(' ')));

function shareOf(wanted: ReadonlySet<string>, holders: readonly ReadonlySet<string>[]): number {
  return [...wanted].filter((item) => holders.some((holder) => holder.has(item))).length / wanted.size;
}

/** The new tests that an old one was split into or rewritten as: their titles echo it, and they hold most of its code. */
export function successorsOf(old: Definition, candidates: readonly Definition[]): Definition[] {
  if (candidates.length > MAX_CANDIDATES || featuresOf(old).size < LEAST_FEATURES) return [];
  const echoes = candidates.filter((test) => shareOf(titleWords(old), [titleWords(test)]) > SHARED_TITLE);
  return shareOf(featuresOf(old), echoes.map(featuresOf)) >= SHARED_FEATURES ? echoes : [];
}
