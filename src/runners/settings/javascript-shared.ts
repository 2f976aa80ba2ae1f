// What the JavaScript runners and coverage tools have in common.

import { posix } from 'node:path';
import { Minimatch } from 'minimatch';
import { splitExclusions } from '../../config/globs.js';
import { type Definition, namePath } from '../../model/facts.js';
import { inFolder, isWithin } from '../folders.js';
import { type Arguments, isComputed, valuesOf } from '../shell/options.js';
import { type Cited, leafOf, type Omission, type Run, type Selector, type Threshold, type Weakness } from './model.js';
import { RETRY_KEY, retrying } from './retries.js';
import type { Side } from './side.js';
import { at, COMPUTED, entriesOf, numberOf, regexOf, stringsOf } from './values.js';

/** Tests that neither Jest nor Vitest can run. */
export const OF_ANOTHER_RUNNER = /['"](@playwright\/test|node:test|bun:test)['"]|\bcy\.\w+\(|\bDeno\.test\(/;

/** A file that a runner finds unasked, unlike `jest.e2e.config.js`. */
export const MAIN_CONFIG = /(^|\/)(package\.json|\w+\.config\.\w+)$/;

export const METRICS = ['lines', 'statements', 'functions', 'branches'];

/** Matches the paths of the repository against a glob from one of its folders; a folder stands for its files. */
export function globIn(folder: string, glob: string): (path: string) => boolean {
  const pattern = inFolder(folder, glob.replace('<rootDir>', '.'));
  // The runners' glob library reads bare brackets as a group.
  const grouped = pattern.replace(/(?<![?*+@!])\(/g, '@(');
  const matchers = [...new Set([pattern, grouped, `${pattern}/**`])].map((each) => new Minimatch(each, { dot: true }));
  return (path) => matchers.some((matcher) => matcher.match(path));
}

/** `!glob` subtracts. */
export function globsIn(folder: string, globs: readonly string[]): (path: string) => boolean {
  const { included, excluded } = splitExclusions(globs);
  const adding = included.map((glob) => globIn(folder, glob));
  const subtracting = excluded.map((glob) => globIn(folder, glob));
  return (path) => adding.some((matches) => matches(path)) && !subtracting.some((matches) => matches(path));
}

/** The command's own choice of files, when it makes one that can be read. */
export function fileFilter(
  run: Run,
  words: readonly string[],
  matches: (word: string, path: string) => boolean,
): Selector[] {
  if (words.length === 0 || words.some(isComputed)) return [];
  return [{ ...leafOf(run), text: words.join(' '), keepsFile: (path) => words.some((word) => matches(word, path)) }];
}

export function titleFilter(run: Run, parsed: Arguments): Selector[] {
  const source = valuesOf(parsed, '-t', '--testNamePattern').at(-1);
  const pattern = source && !isComputed(source) ? regexOf(source, 'i') : null;
  return pattern
    ? [{ ...leafOf(run), text: `-t ${source}`, keepsTest: (test) => pattern.test(namePath(test).join(' ')) }]
    : [];
}

/** The settings with which a JavaScript runner protects less, each with the values that do it. */
const WEAKENING_SETTINGS: readonly (readonly [key: string, values: RegExp, kind: Weakness['kind']])[] = [
  ['passWithNoTests', /^true$/, 'passes-empty'],
  ['ignoreSnapshots', /^true$/, 'snapshots'],
  ['updateSnapshots', /^(all|changed)$/, 'snapshots'],
  ['update', /^(true|all)$/, 'snapshots'],
  ['dryRun', /^true$/, 'disabled'],
  ['dry-run', /^true$/, 'disabled'],
  ['passOnFailingTestSuite', /^true$/, 'tolerated'],
  ['pass-on-failing-test-suite', /^true$/, 'tolerated'],
];

/** `landmarks` lead to the settings, where they are those of one project among several. */
export function weakeningSettings(side: Side, path: string, settings: unknown, ...landmarks: string[]): Weakness[] {
  const cite = (key: string): Cited => side.cite(path, key, ...landmarks, key);
  const switches = WEAKENING_SETTINGS.filter(([key, values]) => values.test(String(at(settings, key))));
  const retries = entriesOf(settings).filter(([key]) => RETRY_KEY.test(key));
  return [
    ...switches.map(([key, , kind]) => ({ ...cite(key), kind })),
    ...retries.flatMap(([key, count]) => retrying(cite(key), count)),
  ];
}

/** Keeps the tests whose title, as the runner spells it out, passes. A title with a computed part may pass. */
export function byTitle(
  place: Cited,
  passes: (title: string) => boolean,
  titleOf = (test: Definition): string | null => namePath(test).join(' '),
): Selector {
  const keepsTest = (test: Definition): boolean => {
    const title = titleOf(test);
    return title === null || title.includes('${') || passes(title);
  };
  return { ...place, keepsTest };
}

/** A pattern that is given as text, bare or as `/source/flags`. */
export function typedPattern(text: string, otherFlags = ''): RegExp | null {
  const [, source = text, flags = otherFlags] = /^\/(.*)\/([a-z]*)$/.exec(text) ?? [];
  return isComputed(text) ? null : regexOf(source, flags);
}

/** The thresholds of a table with a key for each metric. `landmarks` lead to the table. */
export function metricThresholds(
  side: Side,
  path: string,
  table: unknown,
  scope: string,
  ...landmarks: string[]
): Threshold[] {
  return METRICS.filter((metric) => at(table, metric) !== undefined).map((metric) => ({
    ...side.cite(path, '', ...landmarks, scope, metric),
    measure: `javascript ${metric}`,
    scope: at(table, metric) === COMPUTED ? '' : scope,
    name: `${scope} ${metric}`.trim(),
    value: numberOf(at(table, metric)),
  }));
}

export function globOmissions(side: Side, path: string, globs: unknown, ...landmarks: string[]): Omission[] {
  const folder = posix.dirname(path);
  return stringsOf(globs).map((glob) => {
    const matches = globIn(folder, glob);
    return {
      ...side.cite(path, `${landmarks.at(-1)}: ${glob}`, ...landmarks, glob),
      matches: (file) => isWithin(folder, file) && matches(file),
    };
  });
}
