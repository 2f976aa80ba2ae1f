export interface ProbeResult {
  readonly file: string;
  readonly line: number;
  readonly kind: string;
  readonly original: string;
  readonly replacement: string;
  readonly outcome: 'killed' | 'survived' | 'timed-out' | 'inconclusive' | 'not-run';
  readonly reason: string;
  /** The id of the changed function. */
  readonly unit: string | null;
}

export interface ProbeSummary {
  readonly enabled: boolean;
  readonly baseline_passed: boolean | null;
  readonly generated: number;
  readonly applied: number;
  readonly survived: number;
  readonly killed: number;
  readonly inconclusive: number;
  readonly results: readonly ProbeResult[];
}

/** The fields that deep mode adds to the report. */
export interface DeepReport {
  readonly probes: ProbeSummary;
  readonly rollback_probes: ProbeSummary;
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
  inconclusive: 0,
  results: [],
};

/** Those fields when deep mode is off. */
export const NO_DEEP_REPORT: DeepReport = { probes: NO_PROBES, rollback_probes: NO_PROBES };
