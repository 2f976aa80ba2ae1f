import type { Definition } from './facts.js';

/** An error counts as a failure. */
export type Outcome = 'passed' | 'failed' | 'skipped';

export interface Attempt {
  readonly outcome: Outcome;
  /** The first line of why it failed or was skipped. May be empty. */
  readonly message: string;
}

/** One test of one report, with its retries. Each set of parameters is a case of its own. */
export interface TestCase {
  readonly name: string;
  readonly classname: string;
  /** The names of the suites around it, outermost first. */
  readonly suites: readonly string[];
  /** As the report gives it, if it does. */
  readonly file: string | null;
  /** Its name is a free title, as in JavaScript, rather than an identifier. A repeated title is no retry. */
  readonly titled: boolean;
  /** In order; never empty. */
  readonly attempts: readonly Attempt[];
  /** That of the last attempt, except that a skip never erases a failure. */
  readonly outcome: Outcome;
  /** It passed, after an attempt that failed. */
  readonly flaky: boolean;
  /** It ran and failed as it was marked to. Its outcome is `skipped`. */
  readonly expectedFailure: boolean;
  /** Its suite counts more passes than it lists, as pytest does for subtests. */
  readonly besideUnlistedPasses: boolean;
  /** The report that holds it: the absolute path, and what to call it. */
  readonly report: { readonly path: string; readonly name: string };
}

export interface ResultsSummary {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
  readonly flaky: number;
}

/** Ties cases to the tests in the source. Files are parsed on demand. */
export interface CaseMap {
  /** The one test that a case stands for. Null when none or several fit, or its language has no parser. */
  sourceOf(testCase: TestCase): Definition | null;
  /** The one tracked file that holds a case, in any language. */
  fileOf(testCase: TestCase): string | null;
  /** The cases that bear this test's name. One that also fits a namesake has no `sourceOf`. */
  casesOf(test: Definition): readonly TestCase[];
  /** Cases of no known test that may be this one: inherited, generated, or named at run time. */
  lookalikesOf(test: Definition): readonly TestCase[];
}

export interface TestResults extends CaseMap {
  readonly summary: ResultsSummary;
  readonly cases: readonly TestCase[];
  /** The names of the reports that were read. */
  readonly reports: readonly string[];
  readonly notes: readonly string[];
}

export function didRun(testCase: TestCase): boolean {
  return testCase.outcome !== 'skipped' || testCase.expectedFailure;
}

/** The runner's own name for a case, such as `shop.TaxTest::rate`. */
export function caseId({ classname, name }: Pick<TestCase, 'classname' | 'name'>): string {
  return classname === '' || classname === name ? name : `${classname}::${name}`;
}
