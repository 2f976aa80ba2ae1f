import type { Project } from '../model/change.js';
import type { Expr } from '../model/code.js';
import type { Exclusion } from '../model/collects.js';
import type { Definition } from '../model/facts.js';
import type { Tree } from '../model/repository.js';
import type { TestCase } from '../model/results.js';
import type { Recipe } from './recipe.js';
import type { SettingsFile } from './settings/files.js';
import type { ThresholdOption } from './settings/flags.js';
import type { CoverageSettings, Family, Run, RunSettings, Weakness } from './settings/model.js';
import type { Side } from './settings/side.js';
import type { Driver } from './steering/driver.js';

/** All that is known of one test runner. Every check loads these values, so the heavy parts load on demand. */
export interface Runner {
  readonly name: string;
  readonly family: Family;
  /** Matches the start of its command line in a workflow or script; what is left are the arguments. */
  readonly command: RegExp;
  /** The arguments with which it protects less. */
  readonly weakeningFlags?: Partial<Record<Weakness['kind'], RegExp>>;
  /** The environment variable from which it takes more arguments. */
  readonly optionsVariable?: string;
  readonly thresholdOptions?: readonly ThresholdOption[];
  /** Its program, where that has other jobs too. These run no tests. */
  readonly multipurposeProgram?: string;
  /** Matches the names of GitHub actions that start it. */
  readonly actions?: RegExp;

  readonly testFiles?: readonly TestFiles[];
  /** A project with no settings or commands at all is taken to use it. */
  readonly runsUnconfigured?: boolean;
  /** Matches each line of a test file by which an option may select tests. It has the `g` flag. */
  readonly selectionMarks?: RegExp;
  /** Matches a file without which it does not look into the folder. */
  readonly folderMarker?: RegExp;
  /** The files that it finds only because this one declares them. */
  foundThrough?(path: string, tree: Tree): readonly string[];
  /** Why it would not run the body of a test in a file that it loads. It is asked of the tests in its languages. */
  passesOver?(test: Definition, context: TestContext): Exclusion | null;
  /** The retries that an expression in test code asks for, if it is one of its ways to ask. */
  retriesIn?(expr: Expr, context: RetryContext): RetryRequest | null;
  /** The files that `loadSettings` reads. */
  readonly settingsFiles?: readonly SettingsFile[];
  /** Matches the name of a file whose change may affect any of its tests. */
  readonly globalFiles?: RegExp;
  /** Matches a command or setting that makes it take tests from production code or prose. */
  readonly embeddedTests?: RegExp;

  /** Matches the name of a cache of its own, in the tree or the temporary folder, that may stay between runs. */
  readonly caches?: RegExp;
  /** Without one, its command is run as typed and judged by its exit status. */
  readonly driver?: Driver;
  /** Whether a case that it reported as skipped may have run in part. */
  maySkipOnlySubtests?(testCase: TestCase, test: Definition): boolean;
  loadSettings?(): Promise<SettingsReader>;
  loadRecipe?(): Promise<Recipe>;
}

/** What is known around a test. */
export interface TestContext {
  readonly project: Project;
  /** Its class, with the ancestors in the repository. */
  readonly classes: readonly Definition[];
  /** The dotted names of their other bases; empty for one that is not known. */
  outsideBases(): readonly string[];
  /** The text of all the project's settings, workflows, scripts and env files. */
  settingsText(): string;
}

export interface RetryContext extends Pick<TestContext, 'settingsText'> {
  /** The expression is a decorator, or the options of a test or suite, and no statement. */
  readonly isAttached: boolean;
  /** As a settings file's values are read. */
  evaluate(expr: Expr): unknown;
}

export interface RetryRequest {
  /** The number of further tries, as a value of the settings. */
  readonly count: unknown;
  /** It holds for the whole file, wherever it stands. */
  readonly isForFile?: boolean;
}

/** One kind of file in which a runner looks for tests. */
export interface TestFiles {
  readonly language: string;
  matches(path: string, tree: Tree): boolean;
  /** Whether the project around the file uses the runner. Absent where the match alone decides. */
  isUsed?(path: string, tree: Tree): boolean;
  /** The matches that also count where the project shows no runner at all. */
  readonly assumed?: RegExp;
}

/** What a runner's options and settings select and demand. */
export interface SettingsReader {
  ofRun(run: Run, side: Side): RunSettings;
  /** The folders in which it is set up to run with no arguments. */
  configuredFolders?(side: Side): string[];
  coverage?(side: Side): CoverageSettings[];
}
