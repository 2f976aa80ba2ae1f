import type { Analysis } from '../analysis/index.js';
import type { AssistConfig, JobState } from '../model/assist.js';
import type { CheckOptions } from '../model/options.js';
import type { Report } from '../model/report.js';
import type { RuleInput } from '../rules/rule.js';
import type { Material } from './material.js';
import type { Model } from './model/index.js';
import type { Secrets } from './secrets.js';

export interface TestFailure {
  readonly test: string;
  /** The tracked file that holds the test, where that is known. */
  readonly file: string | null;
  readonly traceback: string;
}

/** What a command has found out, for the model to add to. */
export interface CommandResult {
  readonly change: Analysis;
  readonly options: CheckOptions;
  /** Null for a command that makes no report. */
  readonly checked: { readonly report: Report; readonly input: RuleInput } | null;
  /** Null where no tests were run and no results were given. */
  failures(): readonly TestFailure[] | null;
}

export interface JobContext extends CommandResult {
  readonly config: AssistConfig;
  readonly model: Model;
  readonly material: Material;
  readonly secrets: Secrets;
}

export interface JobOutcome<Result> extends JobState {
  readonly result: Result | null;
}

/** Whatever it throws makes it `failed`. */
export type Job<Result> = (context: JobContext) => Promise<JobOutcome<Result>>;

export function skipped(reason: string): JobOutcome<never> {
  return { state: 'skipped', reason, result: null };
}

/** A result, which falls short where there are reasons. */
export function finished<Result>(result: Result, shortfalls: readonly string[] = []): JobOutcome<Result> {
  const reason = [...new Set(shortfalls)].slice(0, 3).join(' ');
  return { state: reason ? 'partial' : 'ok', reason: reason || null, result };
}

export const NEEDS_CHECK = 'It is a job of `check`.';
