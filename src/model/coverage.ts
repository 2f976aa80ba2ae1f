import type { ChangeUnit } from './change.js';
import type { Definition } from './facts.js';

export type LineState = 'covered' | 'uncovered' | 'not-executable' | 'not-measured';

export interface MeasuredLine {
  readonly line: number;
  /** The line under which the report lists it: for a continuation line, its statement's. */
  readonly statement: number;
  readonly covered: boolean;
}

/** Whether a changed function's body ran, and how many of its changed lines did. */
export interface UnitCoverage {
  readonly ran: boolean;
  readonly covered: number;
  readonly executable: number;
}

/** The ways in which one line can go on, and how many of them any test took. */
export interface BranchCoverage {
  readonly total: number;
  readonly taken: number;
}

/** A production file with changed lines, on which the reports give no verdict. `line` is the first of them. */
export type UnmeasuredFile = { readonly path: string; readonly line: number } & (
  | { readonly cause: 'absent' | 'other-language' }
  | { readonly cause: 'ambiguous'; readonly reason: string }
);

export interface Coverage {
  /** For the report's `coverage`: counts of executable changed lines. A statement counts once. */
  readonly summary: { readonly changed_lines: number; readonly uncovered_lines: number };
  /** The executable changed lines of each measured file, in order. */
  readonly changedLines: ReadonlyMap<string, readonly MeasuredLine[]>;
  readonly unmeasured: readonly UnmeasuredFile[];
  readonly notes: readonly string[];
  /** For a changed production file. A continuation line counts as its statement. */
  lineState(path: string, line: number): LineState;
  /** Whether a report has branch data for a changed file. */
  readonly hasBranches: boolean;
  /** Null where no report has any for the line. */
  branchesAt(path: string, line: number): BranchCoverage | null;
  /** For the file of a new or changed test. Undefined for a line that no report lists. */
  ranTestLine(path: string, line: number): boolean | undefined;
  /** Null when not measured. */
  ofUnit(unitId: string): UnitCoverage | null;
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

export type UnitContexts =
  | {
      readonly state: 'measured';
      /** Its changed lines that can run. */
      readonly executable: readonly number[];
      readonly executions: readonly TestExecution[];
      /** A changed line of its body ran with no test's context: at import, or in another process. */
      readonly ranOutsideTests: boolean;
    }
  | { readonly state: 'unknown'; readonly reason: string }
  | { readonly state: 'other-language' };

export interface CoverageContexts {
  readonly summary: ContextsSummary;
  /** Why the reports are of no use as a whole, with the remedy. */
  readonly failure: string | null;
  inspect(unit: ChangeUnit): UnitContexts;
  /** Whether a test's own body ran any measured line. */
  observed(test: Definition): boolean;
  /** The runs that entered a changed function. Null when not measured. */
  ofUnit(unitId: string): readonly TestExecution[] | null;
}
