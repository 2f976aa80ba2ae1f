import type { StartWorker } from './worker.js';

/** A test, or a whole file where `titles` is empty. The path is relative to the repository. */
export interface TestTarget {
  readonly file: string;
  /** From the outermost class or suite down to the test, without a case's parameters where the runner sets them apart. */
  readonly titles: readonly string[];
}

/** What a runner said of one test. `unloadable` is a file that failed before its tests could start. */
export interface TestOutcome {
  readonly file: string | null;
  readonly titles: readonly string[];
  readonly status: 'passed' | 'failed' | 'skipped' | 'unloadable';
  readonly message: string;
  readonly seconds?: number;
}

export interface ReportPlace {
  /** The folder of the reporters. */
  readonly support: string;
  readonly report: string;
}

/** How to make one test runner select tests and report on them. */
export interface Driver {
  /** The runner, as reports name it. */
  readonly name: string;
  readonly language: string;
  /** How many words, from the first, start this runner; 0 when they do not. */
  claims(words: readonly string[]): number;
  /** Its options that take no value. After any other, a word is kept as that option's, which at worst runs more. */
  readonly flags: RegExp;
  /** The user's options that give way to those below. */
  readonly replaces?: RegExp;
  reporting(place: ReportPlace): string[];
  /** For a runner that takes no reporter: the program that is given its whole command line. */
  wrapper?(place: ReportPlace): string[];
  /** A module of its `inside` folder that Python imports at start-up, for a runner with no option for a reporter. */
  readonly preload?: string;
  readonly stopAtFirstFailure: readonly string[];
  /** Keeps an option that takes a list from taking the paths too. */
  readonly endOfOptions?: string;
  /** It is given whole files, since titles are often computed. */
  readonly selectsFiles?: true;
  /** Paths are relative to the command's folder. */
  select(targets: readonly TestTarget[]): Selection;
  /** For one that is given whole files: the options that leave only these tests of them. */
  selectTitles?(targets: readonly TestTarget[]): string[];
  /** Whether the output of a failed run says that the code did not build. An edit is then unviable, not killed. */
  failedToBuild?(output: string): boolean;
  /** Matches the command line of a process that it leaves to serve the next run. That stays as long as the scratch tree. */
  readonly daemon?: RegExp;
  /** The variables that it gets in place of the user's. */
  environment?(own: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
  /** Options for a part of the suite, which cannot meet a coverage threshold. */
  readonly partial?: readonly string[];
  /** The user's options that are left out for a part of the suite, for the same reason. */
  readonly wholeSuiteOnly?: RegExp;
  /** Its reporter can narrow what it collects to the targets in the file that PTG_FILTER names. */
  readonly filters?: true;
  /** Its arguments name packages, and do not show which files those hold. */
  readonly takesPackages?: true;
  /** Its exit status when its options leave no test, where that is not 0. */
  readonly statusWithoutTests?: number;
  /** Without one, deep mode cannot see which tests run a line, and starts a process for each mutant. */
  loadWorker?(): Promise<StartWorker>;
  /** For a runner that writes a format of its own. */
  read?(report: string): TestOutcome[];
  /** For one that leaves its reports in the tree at `dir`, whose files are `paths`: reads them, and removes them. */
  takeResults?(dir: string, paths: readonly string[]): Promise<TestOutcome[]>;
}

/** Paths in place of those that the user gave, options that narrow them, or both. */
export type Selection = { readonly paths: readonly string[] } | { readonly options: readonly string[] };

export function nameOf({ file, titles }: TestTarget | TestOutcome): string {
  return [file, ...titles].filter(Boolean).join('::');
}

export function hasFailed({ status }: Pick<TestOutcome, 'status'>): boolean {
  return status === 'failed' || status === 'unloadable';
}

export function filesOf(targets: readonly TestTarget[]): string[] {
  return [...new Set(targets.map((target) => target.file))];
}
