import type { Edits } from '../../execution/scratch/tree.js';
import type { Change } from '../../model/change.js';
import type { Definition } from '../../model/facts.js';
import { baseWithHeadTests, canBeCarriedOver } from './inline-tests.js';

/** The pull request's tests, and the edits that put its production code back to the base. */
export interface BasePlan {
  readonly edits: Edits;
  readonly tests: readonly { readonly test: Definition; readonly isNew: boolean; readonly added: boolean }[];
  /** The files of the head whose behaviour changed. */
  readonly paths: readonly string[];
}

/** Null unless both behaviour and tests changed. */
export function planBaseCode(change: Change): BasePlan | null {
  const production = change.files.filter((file) => file.class === 'production');
  const paths = production
    .filter((file) => file.status !== 'deleted' && file.behaviour.some((part) => !part.incidental))
    .map((file) => file.path);
  const touched = change.touchedTests.filter(
    ({ test }) => change.head.classOf(test.path) === 'test' || canBeCarriedOver(test, change.head),
  );
  if (paths.length === 0 || touched.length === 0) return null;

  // Removals come first, since one file may have been renamed to another's old name.
  const edits = new Map<string, Buffer | null>(production.map((file) => [file.path, null]));
  for (const file of production) {
    if (file.status !== 'added') edits.set(file.oldPath, baseWithHeadTests(file, change));
  }

  const importers = paths.map((path) => change.importersOf(path));
  const loading = new Set(importers.flatMap(({ tests }) => tests.map(({ test }) => test.path)));
  const open = importers.some((each) => each.open !== null);
  const length = ({ line, endLine }: Definition): number => endLine - line;
  const tests = touched.map(({ test, before }) => ({
    test,
    isNew: before === null,
    added: (before === null || length(test) > length(before)) && (open || loading.has(test.path)),
  }));
  return { edits, tests, paths };
}
