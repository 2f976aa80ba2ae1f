export interface Coverage {
  /** For the report's `coverage`: counts of executable changed lines. */
  readonly summary: { readonly changed_lines: number; readonly uncovered_lines: number };
  /** A continuation line counts as its statement. */
  lineState(path: string, line: number): 'covered' | 'uncovered' | 'not-executable' | 'not-measured';
  /** Whether a changed function's body ran, and how many of its changed lines did. Null when not measured. */
  ofUnit(unitId: string): { readonly ran: boolean; readonly covered: number; readonly executable: number } | null;
}

export interface ContextsSummary {
  readonly provided: boolean;
  readonly status: string;
  readonly files: number;
  readonly test_executions: number;
  readonly unresolved_contexts: number;
  readonly issues: readonly string[];
}

/** One run of one test, as the report's `dynamic_test_evidence` lists it. */
export interface TestExecution {
  /** The runner's exact id, with its parameters. */
  readonly test_id: string;
  /** The id of its source test, where that is known. */
  readonly source_test: string | null;
  readonly phase: string;
  /** The function's changed lines that it ran. */
  readonly changed_lines: readonly number[];
}

export interface CoverageContexts {
  readonly summary: ContextsSummary;
  /** The runs that entered a changed function. Null when not measured. */
  ofUnit(unitId: string): readonly TestExecution[] | null;
}
