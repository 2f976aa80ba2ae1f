import type { Definition } from '../../model/facts.js';

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** Something in a file, with the words by which a reader will know it. */
export interface Cited extends Place {
  readonly text: string;
}

/** Why a test command protects less than it could. */
export interface Weakness extends Cited {
  readonly kind: 'after-merge' | 'retried' | 'snapshots' | 'passes-empty' | 'tolerated' | 'disabled';
  /** It is written down with a value that is computed, and may turn out to ask for nothing. */
  readonly isComputed?: boolean;
}

/** Runners of one family can stand in for each other. */
export type Family = 'python' | 'javascript' | 'browser' | 'go' | 'rust' | 'jvm' | 'native' | 'other' | 'guard';

/** One command that a workflow or script comes down to. */
export interface Run {
  /** `unknown` may run tests; `script` does by its name, with a runner that is not known; `nothing` stands in their place. */
  readonly runner: 'unknown' | 'script' | 'nothing' | (string & {});
  readonly family: Family | null;
  readonly args: readonly string[];
  /** Relative to the repository; `.` for its root. */
  readonly cwd: string;
  /** The job or script that starts it. */
  readonly origin: string;
  /** The name of the step, script or target that holds it. */
  readonly script: string;
  /** The commands from the origin down to this one. */
  readonly trail: readonly Cited[];
  readonly weaknesses: readonly Weakness[];
}

/** An option or setting that decides which tests run. What it cannot decide, it keeps. */
export interface Selector extends Cited {
  /** It is what the runner does unless it is told otherwise, and no choice of the project. */
  readonly isDefault?: boolean;
  readonly keepsFile?: (path: string) => boolean;
  readonly keepsTest?: (test: Definition) => boolean;
}

/** A test runs when all the selectors of any one group keep it. */
export type Selection = readonly (readonly Selector[])[];

/** What a runner makes of one command line and its settings. */
export interface RunSettings {
  readonly selection: Selection;
  /** Its settings are computed, so it proves nothing about which tests ran. */
  readonly isOpaque?: boolean;
  /** Matches the text of a test file that it cannot run, so that excluding the file loses nothing. */
  readonly cannotRun?: RegExp;
  /** Whether a file is written for it, where its tests run under no other runner, and no others under it. */
  readonly owns?: (path: string) => boolean;
  readonly weaknesses: readonly Weakness[];
}

/** For a command whose options are not read: it may run any test. */
export const UNRESTRICTED: RunSettings = { selection: [[]], weaknesses: [] };

export interface Threshold extends Place {
  /** Equal for thresholds that can replace each other, such as `javascript lines`. */
  readonly measure: string;
  /** The files that it is limited to; empty for all. */
  readonly scope: string;
  readonly name: string;
  /** NaN when it is computed. */
  readonly value: number;
  /** Given on a command line, where it beats the settings. */
  readonly overrides?: boolean;
}

/** A setting that leaves files out of coverage. */
export interface Omission extends Cited {
  readonly matches: (path: string) => boolean;
}

export interface CoverageSettings {
  readonly thresholds: readonly Threshold[];
  readonly omissions: readonly Omission[];
}

export function isEnforced(run: Run): boolean {
  return !run.weaknesses.some(({ kind }) => kind === 'tolerated' || kind === 'disabled');
}

export function isTestRun(run: Run): boolean {
  return run.runner !== 'unknown' && run.runner !== 'nothing';
}

export function leafOf(run: Run): Cited {
  return run.trail.at(-1) ?? { path: run.cwd, line: 1, text: run.runner };
}
