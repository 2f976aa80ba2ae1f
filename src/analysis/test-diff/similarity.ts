import { memoizeWeakly } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { printExpr, printSteps } from '../../model/print.js';
import { lastName, ownSteps, type Visitor, visitExpr, visitSteps } from '../../model/walk.js';
import { wordsIn, wordsOf } from '../../model/words.js';
import { tablesOf } from '../claims/claim.js';
import { has } from '../symbols/outline.js';
import { refine } from '../trace/refine.js';

/** From this score on, two tests are one. Below it, one may hold a part of the other. */
export const SAME_TEST = 1;
/** The share of their features that two tests have in common when they are one, by that alone or with more to show it. */
const OVERLAP = { alone: 0.5, supported: 0.2 };
const PLACEHOLDER = /%[a-z#]|\$\{[^}]*\}|\$\w+/g;

export interface HeadContext {
  /** The hooks and fixtures of a test of the head, in its own file. */
  setUpOf(test: Definition): readonly Definition[];
  /** Whether a test of the head stands where one of the base did. */
  standsInPlaceOf(current: Definition, old: Definition): boolean;
}

function titleWords(title: string): string[] {
  const words = wordsOf(title.replace(PLACEHOLDER, '')).split(' ');
  return words.filter((word) => !/^(test|should|it|)$/.test(word)).sort();
}

/** The literals and members that a test works with, those of its cases too. */
export const valuesOf = memoizeWeakly((test: Definition): ReadonlySet<string> => {
  const values = new Set<string>();
  const visitor: Visitor = {
    expr: (expr) => {
      if (expr.kind === 'literal') values.add(expr.value);
      else if (expr.kind === 'member' || expr.kind === 'call') values.add(lastName(expr));
    },
  };
  visitSteps(test.detail().body, visitor);
  for (const { rows } of tablesOf(test))
    for (const value of rows?.flatMap((row) => row.values) ?? [])
      visitExpr(value, { expr: (expr) => values.add(expr.kind === 'literal' ? expr.value : lastName(expr)) });
  if (test.kind === 'variable') for (const word of wordsIn(test.text)) values.add(word);
  values.delete('');
  return values;
});

/** The words of a test's name, and the names and literals of its code. */
export const featuresOf = memoizeWeakly((test: Definition): ReadonlySet<string> => {
  const features = new Set(titleWords(test.name).map((word) => `title ${word}`));
  visitSteps(test.detail().body, {
    expr: (expr) => {
      if (expr.kind === 'name' || expr.kind === 'member') features.add(expr.name);
      const isSample =
        expr.kind === 'call' && expr.args.length && expr.args.every(({ value }) => value.kind === 'literal');
      if (expr.kind === 'literal' || isSample) features.add(printExpr(expr));
    },
  });
  return features;
});

/** The share of what `itemsOf` gives for a test that the holders have between them. */
export function shareHeld(test: Definition, holders: readonly Definition[], itemsOf: typeof featuresOf): number {
  const items = [...itemsOf(test)];
  return items.filter((item) => holders.some((holder) => itemsOf(holder).has(item))).length / items.length;
}

const signatures = memoizeWeakly((test: Definition) => {
  const { body } = test.detail();
  const checks = ownSteps(body).flatMap((step) => (step.kind === 'check' ? refine(step.check) : []));
  const asked = body
    .map((step) =>
      step.kind === 'check' ? refine(step.check).map(({ subject }) => printExpr(subject)) : printSteps([step]),
    )
    .join();
  const expected = checks.map(
    ({ kind, subject, expected }) => `${kind} ${subject && lastName(subject)} ${printExpr(expected)}`,
  );
  return {
    title: `named ${titleWords(test.name)}`,
    // A table may become a loop in a suite, with its title spread over the suite and its tests.
    fullTitle: `named ${titleWords(`${test.owner?.name ?? ''} ${test.name}`)}`,
    questions: checks.length > 0 && /\([^()]*["\d]/.test(asked) ? `${test.path} asks ${asked}` : null,
    answers: checks.some((check) => check.expected) ? `${test.path} expects ${expected}` : null,
    checks: checks
      .map((check) => printExpr(check.subject) + printExpr(check.expected))
      .filter((text) => text.length >= 30),
  };
});

/** Texts that few tests share, by which a test's successors can be looked up. */
export function signaturesOf(test: Definition): string[] {
  const { title, fullTitle, questions, answers } = signatures(test);
  return [title, fullTitle, questions, answers].filter((text) => text !== null);
}

/** It runs for each case of a table or a fixture, or for each class that inherits it, and so may stand for several tests. */
export function runsInVariants(test: Definition, setUp: readonly Definition[]): boolean {
  return [test, ...setUp].some((code) => tablesOf(code).length > 0) || has(test, 'uncollected');
}

/** Zero for tests that have nothing to do with each other. */
export function similarity(old: Definition, current: Definition, { setUpOf, standsInPlaceOf }: HeadContext): number {
  const [a, b] = [signatures(old), signatures(current)];
  const shared = shareHeld(old, [current], featuresOf) * featuresOf(old).size || 0;
  const overlap = shared / (featuresOf(old).size + featuresOf(current).size - shared) || 0;
  // A file that is ported to another language's syntax, and to another library with it, is no rename to git.
  const isSameFile = old.path.replace(/\.\w+$/, '') === current.path.replace(/\.\w+$/, '');
  const isSameTitle = a.title === b.title || a.title === b.fullTitle || a.fullTitle === b.title;
  if (isSameTitle) return overlap >= OVERLAP.supported || isSameFile ? 2 * SAME_TEST + overlap : 0;
  const keepsChecks = a.checks.length > 0 && a.checks.every((check) => b.checks.includes(check));
  const keepsInput = (): boolean => shareHeld(old, [current, ...setUpOf(current)], valuesOf) === 1;
  if (
    overlap >= (keepsChecks ? OVERLAP.supported : OVERLAP.alone) ||
    (a.questions !== null && a.questions === b.questions) ||
    (a.answers !== null && a.answers === b.answers && keepsInput())
  )
    return SAME_TEST + overlap;
  const echoes = shareHeld(old, [current], (test) => new Set(titleWords(test.name))) > 0.5;
  return echoes || standsInPlaceOf(current, old) || (runsInVariants(current, setUpOf(current)) && keepsInput())
    ? overlap
    : 0;
}
