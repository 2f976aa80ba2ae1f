import type { Project } from '../model/change.js';

/** A step of a workflow, under GitHub's own keys. */
export interface Step {
  readonly uses?: string;
  readonly with?: Readonly<Record<string, string | boolean>>;
  readonly if?: string;
  readonly run?: string;
  readonly 'working-directory'?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** The tools and installed dependencies that tests run in. Suites that share the object share one installation. */
export interface Environment {
  /** Installs the tools and the project's dependencies. */
  readonly setup: readonly Step[];
  /** The commands, run in a suite's folder, that install more packages. */
  add?(packages: readonly string[], folder: string): readonly string[];
}

/** One run of a test runner. Its commands and reports are relative to `folder`. */
export interface Suite {
  /** `.` is the repository's root. */
  readonly folder: string;
  readonly environment: Environment;
  /** What the commands need and the project may lack, as words of a shell command. */
  readonly packages?: readonly string[];
  readonly commands: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly results: string;
  readonly coverage?: string;
}

/** Where a project uses one test runner, and how to make it write the reports that add evidence. */
export interface Recipe {
  suites(project: Project): readonly Suite[];
}
