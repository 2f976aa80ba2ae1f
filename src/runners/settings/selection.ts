// Whether one run, with its options and settings, takes in a file or a test.
import type { Definition } from '../../model/facts.js';
import { isWithin } from '../folders.js';
import type { Run, RunSettings, Selection, Selector } from './model.js';

export type SelectingRun = Run & RunSettings;

const TEST_FILES: Readonly<Record<string, RegExp>> = {
  python: /\.py$/,
  javascript: /\.[cm]?[jt]sx?$/,
  browser: /\.[cm]?[jt]sx?$/,
  go: /_test\.go$/,
  rust: /\.rs$/,
  jvm: /\.(java|kt|scala)$/,
};

/** Any file will do for a runner that is not known. */
export function mayHoldTests(run: SelectingRun, path: string): boolean {
  return isWithin(run.cwd, path) && (TEST_FILES[run.family ?? '']?.test(path) ?? true) && (run.owns?.(path) ?? true);
}

export function groupsFor(run: SelectingRun, path: string): Selection {
  if (!mayHoldTests(run, path)) return [];
  return run.selection.filter((group) => group.every(({ keepsFile }) => keepsFile?.(path) ?? true));
}

export function selectsFile(run: SelectingRun, path: string): boolean {
  return groupsFor(run, path).length > 0;
}

export function selectsTest(run: SelectingRun, test: Definition): boolean {
  return groupsFor(run, test.path).some((group) => group.every(({ keepsTest }) => keepsTest?.(test) ?? true));
}

/** The options and settings that keep a run from a test. */
export function selectorsDropping(run: SelectingRun, test: Definition): Selector[] {
  return run.selection
    .flat()
    .filter(({ keepsFile, keepsTest }) => keepsFile?.(test.path) === false || keepsTest?.(test) === false);
}
