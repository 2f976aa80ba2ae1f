export interface ProbeResult {
  readonly file: string;
  readonly line: number;
  /** A kind of mutation, or `rollback`. */
  readonly kind: string;
  readonly original: string;
  readonly replacement: string;
  readonly outcome: 'killed' | 'survived' | 'timed-out' | 'inconclusive' | 'not-run';
  readonly reason: string;
  /** The id of the changed function. */
  readonly unit: string | null;
  /** The test that failed, where the runner names it. */
  readonly killed_by: string | null;
  /** Its place among all the probes of its family, from 0, whichever shard ran it. */
  readonly index: number;
}

export interface ProbeSummary {
  readonly enabled: boolean;
  /** Null when there was nothing to run. */
  readonly baseline_passed: boolean | null;
  /** The probes that were chosen; in a shard's report, those of the shard. */
  readonly generated: number;
  /** Those for which tests were run. */
  readonly applied: number;
  readonly survived: number;
  /** With those that timed out. */
  readonly killed: number;
  readonly timed_out: number;
  readonly inconclusive: number;
  readonly not_run: number;
  readonly results: readonly ProbeResult[];
}

/** What a new or changed test does on the base's production code. */
export interface BaseTestResult {
  readonly file: string;
  readonly line: number;
  readonly test_name: string;
  readonly is_new: boolean;
  readonly outcome: 'fails' | 'passes' | 'needs-new-code' | 'inconclusive' | 'not-run';
  readonly reason: string;
}

export interface DeepRun {
  readonly test_command: string;
  /** The runner that was recognised; null for a command that is judged by its exit status. */
  readonly runner: string | null;
  readonly shard: { readonly index: number; readonly count: number } | null;
  /** A digest of all the work that the shards divide. Reports can be merged only when theirs are equal. */
  readonly plan: string;
  /** Why the unmodified tests prove nothing, and the end of their output. */
  readonly baseline_failure: { readonly reason: string; readonly output: string } | null;
  readonly tests_on_base: readonly BaseTestResult[];
}

/** The fields that deep mode adds to the report. */
export interface DeepReport {
  readonly probes: ProbeSummary;
  readonly rollback_probes: ProbeSummary;
  readonly deep: DeepRun | null;
}

export interface ProbeEvidence {
  readonly report: DeepReport;
}

const NO_PROBES: ProbeSummary = {
  enabled: false,
  baseline_passed: null,
  generated: 0,
  applied: 0,
  survived: 0,
  killed: 0,
  timed_out: 0,
  inconclusive: 0,
  not_run: 0,
  results: [],
};

/** Those fields when deep mode is off. */
export const NO_DEEP_REPORT: DeepReport = { probes: NO_PROBES, rollback_probes: NO_PROBES, deep: null };
