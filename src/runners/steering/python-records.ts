import { isAbsolute, join, relative, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { TestOutcome, TestTarget } from './driver.js';
import type { LineUse, Observation } from './worker.js';

/** A test's absolute file, followed by its titles. */
export type TestName = readonly string[];

/** What inside/ptg_observer.py saw. Numbers are indexes into `tests`, and -1 is code outside any test. */
export interface Summary {
  readonly tests: readonly TestName[];
  readonly lines: Readonly<Record<string, Readonly<Record<string, readonly number[]>>>>;
  readonly opaque: readonly number[];
  /** Why the process would not fork. */
  readonly obstacle: string | null;
}

export function linesOf(dir: string, summary: Summary | null, watched: readonly string[]): Omit<Observation, 'run'> {
  const targets = (summary?.tests ?? []).map(([path = '', ...titles]) => {
    const file = inTree(dir, path);
    return file === null ? undefined : { file, titles };
  });
  const testsAt = (indexes: readonly number[]): TestTarget[] => indexes.flatMap((index) => targets[index] ?? []);
  // A test that cannot be named, such as a doctest under unittest, counts as code outside any test.
  const useOf = (users: readonly number[]): LineUse => ({
    tests: testsAt(users),
    shared: users.some((index) => !targets[index]),
  });
  const lines = new Map<string, Map<number, LineUse>>();
  for (const path of watched) {
    const seen = summary?.lines[join(dir, path)];
    if (seen) lines.set(path, new Map(Object.entries(seen).map(([line, users]) => [Number(line), useOf(users)])));
  }
  return { lines, opaqueTests: testsAt(summary?.opaque ?? []) };
}

export function outcomesOf(dir: string, report: string): TestOutcome[] {
  // What follows the last line end is a record that was cut short.
  const records = report.split('\n').slice(0, -1);
  return records
    .map((record): TestOutcome => JSON.parse(record))
    .map(({ file, message, ...rest }) => ({
      ...rest,
      file: file ? inTree(dir, file) : null,
      message: stripVTControlCharacters(message),
    }));
}

function inTree(dir: string, file: string): string | null {
  const path = relative(dir, file).split(sep).join('/');
  return isAbsolute(file) && !isAbsolute(path) && !path.startsWith('../') ? path : null;
}
