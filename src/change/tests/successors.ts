import type { TouchedTest } from '../../model/change.js';
import { memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printRow } from './claims.js';
import { bodyOf, featuresOf, PLACEHOLDER, tablesOf, titleOf } from './matcher.js';

/** A test with fewer features than this resembles its neighbours by chance. */
const LEAST_FEATURES = 14;
const SHARED_TITLE = 0.5;
const SHARED_FEATURES = 0.55;
const NEARLY_ALL = 0.8;
/** More candidates than this would make the search quadratic. */
const MAX_CANDIDATES = 200;
const VALUE_OR_MEMBER = /"(?:[^"\\]|\\.)*"|\.\w+|\b(?:\d+|true|false|null)\b|\w+(?=[(=])/g;

const titleWords = memoizeWeakly((test: Definition): ReadonlySet<string> => new Set(titleOf(test).split(' ')));

function shareOf(wanted: ReadonlySet<string>, holders: readonly ReadonlySet<string>[]): number {
  return [...wanted].filter((item) => holders.some((holder) => holder.has(item))).length / wanted.size;
}

/**
 * The new tests that an old one was split into or rewritten as: their titles echo it or they stand in its place,
 * and they hold most of its code. `middle` is where its middle line is now.
 */
export function successorsOf(old: Definition, candidates: readonly Definition[], middle: number): Definition[] {
  if (candidates.length > MAX_CANDIDATES || featuresOf(old).size < LEAST_FEATURES) return [];
  const echoes = candidates.filter(
    (test) =>
      shareOf(titleWords(old), [titleWords(test)]) > SHARED_TITLE || (test.line < middle && middle < test.endLine),
  );
  return shareOf(featuresOf(old), echoes.map(featuresOf)) >= SHARED_FEATURES ? echoes : [];
}

/** Whether nearly all of a function's code comes from another. */
export function isEditOf(current: Definition, old: Definition): boolean {
  return shareOf(featuresOf(current), [featuresOf(old)]) >= NEARLY_ALL;
}

/** Whether the others have, between them, every value and member that a test works with. Equal checks may follow another set-up. */
export function holdCodeOf(test: Definition, others: readonly Definition[]): boolean {
  const code = (definition: Definition): string =>
    `${bodyOf(definition)} ${tablesOf(definition).flatMap(({ rows }) => rows?.map(printRow) ?? [])}`;
  const held = new Set(
    [...new Set(others)].slice(0, MAX_CANDIDATES).flatMap((other) => code(other).match(VALUE_OR_MEMBER) ?? []),
  );
  return (bodyOf(test).match(VALUE_OR_MEMBER) ?? []).every((part) => held.has(part));
}

/** Whether each case of a test whose title is a template now has a test of its own, with the title filled in. */
export function isSpeltOut(old: Definition, touched: readonly TouchedTest[]): boolean {
  const pieces = old.name.split(PLACEHOLDER);
  const cases = tablesOf(old)[0]?.rows?.length ?? 0;
  if (pieces.length < 2 || pieces.join('').trim() === '' || cases < 2) return false;
  const fits = ({ test }: TouchedTest): boolean =>
    test.path === old.path && pieces.every((piece) => test.name.includes(piece));
  return touched.filter(fits).length >= cases;
}
