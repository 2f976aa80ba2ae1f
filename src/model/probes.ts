import type { TestExecution, UnitCoverage } from './coverage.js';
import type { Definition } from './facts.js';
import { counted } from './words.js';

export interface ProbeResult {
  readonly file: string;
  readonly line: number;
  /** A kind of mutation, or `rollback`. */
  readonly kind: string;
  readonly original: string;
  readonly replacement: string;
  /** `unviable`: the edited code does not compile, type-check or load, which says nothing about the tests. */
  readonly outcome: 'killed' | 'survived' | 'timed-out' | 'unviable' | 'inconclusive' | 'not-run';
  readonly reason: string;
  /** The id of the changed function. */
  readonly unit: string | null;
  /** The test that failed, where the runner names it. */
  readonly killed_by: string | null;
  /** Its place among all the probes of its family, from 0, whichever shard ran it. */
  readonly index: number;
  /** The same for as long as the edited code is. A report of version 1.0 has none. */
  readonly key?: string | undefined;
}

/** A time-out counts as a kill: the tests did not pass. */
export function isCaught({ outcome }: Pick<ProbeResult, 'outcome'>): boolean {
  return outcome === 'killed' || outcome === 'timed-out';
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
  readonly unviable: number;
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

/** A probe's result, with what a finding needs besides. */
export interface JudgedProbe {
  readonly result: ProbeResult;
  /** In the analysed head. */
  readonly line: number;
  /** What to call the changed code. */
  readonly label: string;
  /** Unique among the probes of all shards. */
  readonly key: string;
  /** What a test would have to show. */
  readonly hint: string;
  /** The content of the files that it edits, by path. */
  editedFiles(): ReadonlyMap<string, Buffer>;
  /** It replaces all of a function. */
  readonly whole: boolean;
  /** The passing tests that ran the line, likeliest killer first. */
  readonly ranBy: readonly string[];
  /** Where no test ran the line: the first line of the stretch of such code that it lies in, and its own last. */
  readonly unrun: { readonly stretch: number; readonly endLine: number } | null;
}

export interface FamilyEvidence {
  readonly probes: readonly JudgedProbe[];
  /** The baseline failed, or a file's isolation is unproven. */
  readonly failed: boolean;
  readonly notes: readonly string[];
}

export interface BaseEvidence {
  /** `added` is true for a test that is new or has grown, and that may load the changed code. */
  readonly tests: readonly { readonly test: Definition; readonly added: boolean; readonly result: BaseTestResult }[];
  /** Some test does not pass on the base, though the command may not say which. */
  readonly noticed: boolean;
  readonly failed: boolean;
}

/** An edit that a test of the base catches, and the head's whole suite misses. */
export interface ProvenWeakening {
  /** In the base. */
  readonly before: Definition;
  /** What became of it; null where it is gone. */
  readonly test: Definition | null;
  readonly edit: JudgedProbe;
}

/** What the unmodified tests were seen to do. Each answer is null or undefined where the run could not tell. */
export interface ObservedRun {
  coverageOf(unitId: string): UnitCoverage | null;
  executionsOf(unitId: string): readonly TestExecution[] | null;
  passed(test: Definition): boolean;
  /** For a line of a changed test at which a statement starts. */
  ranLine(path: string, line: number): boolean | undefined;
}

export interface ProbeEvidence {
  readonly report: DeepReport;
  readonly mutations: FamilyEvidence;
  readonly rollbacks: FamilyEvidence;
  /** Null when it is another shard's work. */
  readonly base: BaseEvidence | null;
  readonly weakenings: readonly ProvenWeakening[];
  /** Null where the tests did not run, failed, or have a runner that cannot be watched. */
  readonly observed: ObservedRun | null;
  readonly notes: readonly string[];
}

/** The user set no such bound, so a probe that is left for this reason makes no rule inconclusive. */
export const DEFAULT_BUDGET_SPENT = 'The default time budget was spent.';

/** Why some of the results have no verdict; null when all have one. */
export function withoutVerdict(results: readonly (ProbeResult | BaseTestResult)[], noun: string): string | null {
  const open = results.filter(
    ({ outcome, reason }) => outcome === 'inconclusive' || (outcome === 'not-run' && reason !== DEFAULT_BUDGET_SPENT),
  );
  if (open.length === 0) return null;
  const reasons = [...new Set(open.map(({ reason }) => reason))].slice(0, 3);
  return `No verdict for ${open.length} of ${counted(results.length, noun)}. ${reasons.join(' ')}`;
}

const NO_PROBES: ProbeSummary = {
  enabled: false,
  baseline_passed: null,
  generated: 0,
  applied: 0,
  survived: 0,
  killed: 0,
  timed_out: 0,
  unviable: 0,
  inconclusive: 0,
  not_run: 0,
  results: [],
};

/** Those fields when deep mode is off. */
export const NO_DEEP_REPORT: DeepReport = { probes: NO_PROBES, rollback_probes: NO_PROBES, deep: null };

/** The usual reason of a survivor, which its finding says already. */
export const PASS_WITH_EDIT = 'The tests pass with the edit.';
