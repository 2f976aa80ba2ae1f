import type { Marker } from '../../model/code.js';
import { append, memoizeWeakly, takePairs } from '../../model/collections.js';
import { type CaseTable, type Definition, testName } from '../../model/facts.js';
import { printExpr, printSteps } from '../../model/print.js';
import { lastName, ownSteps, visitSteps } from '../../model/walk.js';
import { ownersOf } from '../names/outline.js';
import { refine } from '../trace/refine.js';
import { wordsOf } from './quality.js';

/** The share of their features that two tests must have in common, when nothing else says that they are one. */
const SIMILAR = 0.5;
const SIMILAR_WITH_SAME_NAME = 0.2;
/** A feature that more tests share than this tells none of them apart, and would make matching quadratic. */
const MAX_SHARERS = 40;

/** The tests of one changed file. */
export interface TestFile {
  readonly path: string;
  readonly before: readonly Definition[];
  readonly after: readonly Definition[];
}

export interface TestMatches {
  /** Pairs with the same id and the same text. None of them has been parsed. */
  readonly untouched: readonly (readonly [Definition, Definition])[];
  readonly paired: readonly (readonly [Definition, Definition])[];
  readonly added: readonly Definition[];
  readonly removed: readonly Definition[];
}

export function tablesOf(test: Definition): CaseTable[] {
  return [test, ...ownersOf(test)].flatMap((definition) => definition.detail().tables);
}

const printMarker = ({ kind, condition }: Marker): string => `${kind} ${printExpr(condition)}`;

export const bodyOf = memoizeWeakly((test: Definition): string => printSteps(test.detail().body));

/** All that decides what a test does, without its name and place. */
export const contentOf = memoizeWeakly((test: Definition): string => {
  const { markers, decorators, fixtures } = test.detail();
  const rows = tablesOf(test).map(
    (table) =>
      table.rows?.map((row) => [...row.values.map(printExpr), ...row.markers.map(printMarker)]) ??
      printExpr(table.source),
  );
  return JSON.stringify([
    bodyOf(test),
    rows,
    markers.map(printMarker),
    decorators.map(printExpr),
    [...fixtures].sort(),
  ]);
});

/** Finds each test of the base in the head: by id, then by body, then by similarity. */
export function matchTests(
  files: readonly TestFile[],
  setUpOf: (test: Definition) => readonly Definition[],
): TestMatches {
  const untouched: [Definition, Definition][] = [];
  const paired: [Definition, Definition][] = [];
  const removed = new Set<Definition>();
  const added = new Set<Definition>();
  const pair = (pairs: [Definition, Definition][]): void => {
    for (const found of pairs) paired.push(found);
  };
  for (const { before, after } of files) {
    const [old, current] = [new Set(before), new Set(after)];
    for (const found of takePairs(old, current, (test) => `${testName(test)}\0${test.text}`)) untouched.push(found);
    pair(takePairs(old, current, (test) => `${testName(test)}\0${contentOf(test)}`));
    // Tests that are numbered, or that swap names, keep their bodies while their ids go to others.
    pair(takePairs(old, current, (test) => (bodyOf(test).length > 40 ? contentOf(test) : null)));
    pair(takePairs(old, current, testName));
    for (const test of old) removed.add(test);
    for (const test of current) added.add(test);
  }
  pair(takePairs(removed, added, (test) => `${test.name}\0${contentOf(test)}`));
  pair(takePairs(removed, added, (test) => (bodyOf(test) ? contentOf(test) : null)));
  pair(takePairs(removed, added, (test) => bodyOf(test) || null));
  pair(takeSimilar(removed, added));
  pair(takePairs(removed, added, questionsOf));
  // What is left is still the same test if it expects the same of the same input, wherever that is now set up.
  for (const [old, current] of takePairs(new Set(removed), new Set(added), expectationsOf)) {
    const now = new Set([current, ...setUpOf(current)].flatMap(literalsOf));
    if (literalsOf(old).every((literal) => now.has(literal)) && removed.delete(old) && added.delete(current))
      paired.push([old, current]);
  }
  return { untouched, paired, added: [...added], removed: [...removed] };
}

/** What a test does and asks about, without the answers that it expects. Null unless it gives the code some input. */
function questionsOf(test: Definition): string | null {
  const { body } = test.detail();
  const asked = body.flatMap((step) =>
    step.kind === 'check' ? refine(step.check).map(({ subject }) => printExpr(subject)) : [printSteps([step])],
  );
  const isSpecific = body.some(({ kind }) => kind === 'check') && /\([^()]*["\d]/.test(asked.join());
  return isSpecific ? `${test.path}\0${asked.join('\n')}` : null;
}

function literalsOf(definition: Definition): string[] {
  const literals: string[] = [];
  visitSteps(definition.detail().body, {
    expr: (expr) => {
      if (expr.kind === 'literal') literals.push(printExpr(expr));
    },
  });
  return literals;
}

/** What a test's checks expect, and of which members. */
function expectationsOf(test: Definition): string | null {
  const checks = ownSteps(test.detail().body).flatMap((step) => (step.kind === 'check' ? refine(step.check) : []));
  const expectations = checks.map(
    ({ kind, subject, expected }) => `${kind} ${subject && lastName(subject)} ${printExpr(expected)}`,
  );
  return checks.some(({ expected }) => expected) ? `${test.path}\0${expectations.join()}` : null;
}

/** The words of a test's name, and the names and literals of its code. */
export const featuresOf = memoizeWeakly((test: Definition): ReadonlySet<string> => {
  const features = new Set(
    titleOf(test)
      .split(' ')
      .map((word) => `title ${word}`),
  );
  visitSteps(test.detail().body, {
    expr: (expr) => {
      if (expr.kind === 'name' || expr.kind === 'member') features.add(expr.name);
      if (expr.kind === 'literal') features.add(printExpr(expr));
      if (expr.kind === 'call' && expr.args.length && expr.args.every(({ value }) => value.kind === 'literal'))
        features.add(printExpr(expr));
    },
  });
  return features;
});

/** The checks that are long enough to tell one test from another. */
const checksOf = memoizeWeakly((test: Definition): string[] =>
  ownSteps(test.detail().body)
    .flatMap((step) => (step.kind === 'check' ? [printExpr(step.check.subject) + printExpr(step.check.expected)] : []))
    .filter((text) => text.length >= 30),
);

export const titleOf = memoizeWeakly((test: Definition): string =>
  wordsOf(test.name)
    .replace(/\b(test|should|it)\b/g, '')
    .trim()
    .replace(/ +/g, ' '),
);

export const PLACEHOLDER = /%[a-z#]|\$\{[^}]*\}|\$\w+/g;
const sortedWords = (title: string): string => wordsOf(title.replace(PLACEHOLDER, '')).trim().split(' ').sort().join();
const ownWordsOf = memoizeWeakly((test: Definition): string => sortedWords(test.name));
const wordsWithSuiteOf = memoizeWeakly((test: Definition): string =>
  sortedWords(`${test.owner?.name ?? ''} ${test.name}`),
);

/** A table that becomes a loop in a suite, or the reverse, has one title spread over the suite and its tests. */
function sharesTitleWithSuite(old: Definition, current: Definition): boolean {
  return ownWordsOf(old) === wordsWithSuiteOf(current) || wordsWithSuiteOf(old) === ownWordsOf(current);
}

/** A file that is ported to TypeScript, and to another library with it, is no rename to git. */
const lessExtension = (path: string): string => path.replace(/\.\w+$/, '');

function similarity(old: Definition, current: Definition): number {
  const [left, right] = [featuresOf(old), featuresOf(current)];
  let shared = 0;
  for (const feature of left) if (right.has(feature)) shared++;
  const score = shared / (left.size + right.size - shared);
  if (titleOf(old) === titleOf(current) || sharesTitleWithSuite(old, current))
    return score >= SIMILAR_WITH_SAME_NAME || lessExtension(old.path) === lessExtension(current.path) ? 1 + score : 0;
  const checks = checksOf(old);
  const keepsChecks = checks.length > 0 && checks.every((check) => checksOf(current).includes(check));
  return score >= (keepsChecks ? SIMILAR_WITH_SAME_NAME : SIMILAR) ? score : 0;
}

function takeSimilar(removed: Set<Definition>, added: Set<Definition>): [Definition, Definition][] {
  if (!removed.size || !added.size) return [];
  const keysOf = (test: Definition): string[] => [...featuresOf(test), `whole title ${titleOf(test)}`];
  const sharers = new Map<string, Definition[]>();
  for (const test of added) for (const key of keysOf(test)) append(sharers, key, test);
  const candidates = [...removed].flatMap((old) => {
    const telling = keysOf(old)
      .map((key) => sharers.get(key) ?? [])
      .filter((tests) => tests.length <= MAX_SHARERS);
    return [...new Set(telling.flat())]
      .map((current) => ({ old, current, score: similarity(old, current) }))
      .filter(({ score }) => score > 0);
  });
  const pairs: [Definition, Definition][] = [];
  for (const { old, current } of candidates.sort((left, right) => right.score - left.score)) {
    if (!removed.has(old) || !added.has(current)) continue;
    removed.delete(old);
    added.delete(current);
    pairs.push([old, current]);
  }
  return pairs;
}
