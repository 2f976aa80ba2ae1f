import type { Marker } from '../../model/code.js';
import { append, memoizeWeakly, takePairs } from '../../model/collections.js';
import { type Definition, testName } from '../../model/facts.js';
import { printExpr, printSteps } from '../../model/print.js';
import { visitSteps } from '../../model/walk.js';
import { tablesOf } from '../claims/claim.js';
import { featuresOf, type HeadContext, SAME_TEST, signaturesOf, similarity } from './similarity.js';

/** A feature that more tests share than this tells none of them apart, and would make matching quadratic. */
const MAX_SHARERS = 40;

export type Pair = readonly [old: Definition, current: Definition];

export interface TestMatches {
  /** Pairs with the same id and the same text. None of them has been parsed. */
  readonly untouched: readonly Pair[];
  readonly paired: readonly Pair[];
  readonly added: readonly Definition[];
  readonly removed: readonly Definition[];
  /** For a test of the base, the new or edited tests that resemble it: it may be split among them, or folded into one. */
  successorsOf(old: Definition): readonly Definition[];
}

const printMarker = ({ kind, condition }: Marker): string => `${kind} ${printExpr(condition)}`;

export const bodyOf = memoizeWeakly((test: Definition): string => printSteps(test.detail().body));

/** All that decides what a test does, without its name and place. */
export const contentOf = memoizeWeakly((test: Definition): string => {
  const { markers, decorators, bases, parameters, fixtures, traits, body } = test.detail();
  const header = [...decorators, ...bases, ...parameters.flatMap(({ fallback }) => fallback ?? [])];
  const rows = tablesOf(test).map(
    ({ rows, source }) =>
      rows?.map((row) => [...row.values.map(printExpr), ...row.markers.map(printMarker)]) ?? printExpr(source),
  );
  let waits = Number(traits.has('async'));
  visitSteps(body, { expr: (expr) => (waits += Number(expr.awaited ?? false)) });
  return JSON.stringify([
    bodyOf(test),
    waits,
    rows,
    markers.map(printMarker),
    header.map(printExpr),
    fixtures.toSorted(),
  ]);
});

/** What makes two tests certainly the same, from the surest down. */
const WITHIN_FILE: readonly ((test: Definition) => string | null)[] = [
  (test) => `${testName(test)}\0${contentOf(test)}`,
  // Tests that are numbered, or that swap names, keep their bodies while their ids go to others.
  (test) => (bodyOf(test).length > 40 ? contentOf(test) : null),
  testName,
];
const ACROSS_FILES: typeof WITHIN_FILE = [
  (test) => `${test.name}\0${contentOf(test)}`,
  (test) => (bodyOf(test) ? contentOf(test) : null),
  (test) => bodyOf(test) || null,
];

/** Finds each test of the base in the head: by id or body, and the rest by one score. */
export function matchTests(
  files: readonly { readonly before: readonly Definition[]; readonly after: readonly Definition[] }[],
  context: HeadContext,
): TestMatches {
  const sides = files.map(({ before, after }) => [new Set(before), new Set(after)] as const);
  const untouched = sides.flatMap((side) => takePairs(...side, (test) => `${testName(test)}\0${test.text}`));
  const inPlace = sides.flatMap((side) => WITHIN_FILE.flatMap((keyOf) => takePairs(...side, keyOf)));
  const removed = new Set(sides.flatMap(([old]) => [...old]));
  const added = new Set(sides.flatMap(([, current]) => [...current]));
  const paired = [...inPlace, ...ACROSS_FILES.flatMap((keyOf) => takePairs(removed, added, keyOf))];

  const edited = paired.filter(([old, current]) => contentOf(old) !== contentOf(current));
  const linksOf = linker([...added, ...edited.map(([, current]) => current)], context);
  for (const { old, current, score } of [...removed].flatMap(linksOf).sort((a, b) => b.score - a.score)) {
    if (score >= SAME_TEST && removed.has(old) && added.delete(current) && removed.delete(old))
      paired.push([old, current]);
  }
  const successorsOf = (old: Definition): Definition[] => linksOf(old).map(({ current }) => current);
  return { untouched, paired, added: [...added], removed: [...removed], successorsOf };
}

function linker(
  candidates: readonly Definition[],
  context: HeadContext,
): (old: Definition) => { old: Definition; current: Definition; score: number }[] {
  const keysOf = (test: Definition): string[] => [...featuresOf(test), ...signaturesOf(test)];
  const sharers = new Map<string, Definition[]>();
  return memoizeWeakly((old: Definition) => {
    if (sharers.size === 0) for (const test of candidates) for (const key of keysOf(test)) append(sharers, key, test);
    const telling = keysOf(old).map((key) => sharers.get(key) ?? []);
    return [...new Set(telling.filter((tests) => tests.length <= MAX_SHARERS).flat())]
      .map((current) => ({ old, current, score: similarity(old, current, context) }))
      .filter(({ score }) => score > 0);
  });
}
