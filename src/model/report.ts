import type { AssistReport } from './assist.js';
import type { FileClass, Reach, RelationReason } from './change.js';
import type { ContractSummary } from './contract.js';
import type { ContextsSummary, Coverage, TestExecution } from './coverage.js';
import type { BehaviourKind } from './facts.js';
import type { DeepReport, ProbeResult } from './probes.js';
import type { FileDiff } from './repository.js';
import type { ResultsSummary } from './results.js';
import type { Confidence, Level } from './rule.js';

export const SCHEMA_VERSION = 1;
export const TOOL = { name: 'pr-test-guard', version: '1.0.0' } as const;
export const TOOL_TITLE = 'PR Test Guard';

export type Status = 'clean' | 'advisory' | 'failed' | 'operational-error';

export interface ReportedFinding {
  readonly rule_id: string;
  readonly severity: 'warning' | 'error';
  readonly file: string | null;
  readonly line: number | null;
  readonly message: string;
  /** `key=value; ...` */
  readonly evidence: string;
  readonly end_line: number | null;
  /** Its place in GitHub's test merge, where that was analysed and the lines differ from the head's. */
  readonly test_merge_lines?: { readonly line: number; readonly end_line: number | null };
  readonly rule_name: string;
  readonly help: string;
  /** Unique in the report, and the same when lines shift. */
  readonly fingerprint: string;
  readonly confidence: Confidence;
  readonly mitigations: readonly string[];
  /** The id of the one test or function that it is about. */
  readonly subject?: string;
  /** `evidence`, by key. */
  readonly evidence_fields?: Readonly<Record<string, string>>;
  /** The ids of the changed functions that it is about. */
  readonly units?: readonly string[];
}

export interface SuppressedFinding extends ReportedFinding {
  readonly why: 'explained' | 'waived' | 'ignored-path' | 'folded';
  /** The waiver's own reason, or a sentence that names the cause. */
  readonly reason: string;
  /** The fingerprint of the finding that explains it. */
  readonly folded_into: string | null;
  /** Present when the change itself adds the waiver. */
  readonly waiver_added?: true;
}

export interface RuleState {
  readonly state: 'ran' | 'skipped' | 'inconclusive' | 'off';
  readonly reason: string | null;
  /** Present when the rule is error-level, its evidence failed as a whole, and no label accepts that. */
  readonly blocking?: true;
  /** The languages of the changed files that it did not read for want of a parser. */
  readonly no_parser?: readonly string[];
}

export interface Verdict {
  readonly level: 'high-concern' | 'worth-a-look' | 'inconclusive' | 'minor-flags' | 'no-flags';
  /** One line of plain text. */
  readonly text: string;
}

export interface Summary {
  readonly changed_files: number;
  readonly production_files: number;
  readonly test_files: number;
  readonly findings: number;
  readonly notes: number;
  readonly related_tests: number;
  readonly change_units: number;
  readonly warnings: number;
  readonly errors: number;
  readonly proven: number;
  readonly likely: number;
  readonly possible: number;
}

export interface ReportedFile {
  readonly path: string;
  readonly status: FileDiff['status'];
  readonly class: FileClass;
  readonly analysed: boolean;
  readonly reason: string | null;
}

export interface ReportedTest {
  readonly file: string;
  readonly test_name: string;
  readonly line: number;
  readonly matched_symbols: readonly string[];
  readonly matched_sources: readonly string[];
  readonly reasons: readonly RelationReason[];
}

export interface Counterfactual extends ProbeResult {
  readonly family: 'mutation' | 'rollback';
}

/** A changed function and what stands behind it. Its lists name tests by id, and are bounded; `counts` is not. */
export interface ReportedUnit {
  readonly id: string;
  readonly file: string;
  readonly symbol: string;
  readonly line: number;
  readonly changed_lines: readonly number[];
  readonly behavior_kinds: readonly BehaviourKind[];
  readonly reach: {
    readonly state: Reach['state'];
    /** The id of a test that reaches it, then the symbols on the way. */
    readonly path: readonly string[];
    readonly reason: string | null;
  };
  readonly related_tests: readonly string[];
  readonly directly_exercising_tests: readonly string[];
  readonly indirectly_exercising_tests: readonly string[];
  readonly mock_replacement_tests: readonly string[];
  readonly constrained_tests: readonly string[];
  readonly unconstrained_tests: readonly string[];
  /** Null when no coverage report measures it. */
  readonly coverage: ReturnType<Coverage['ofUnit']>;
  readonly dynamic_test_evidence: readonly TestExecution[];
  readonly counterfactual_evidence: readonly Counterfactual[];
  readonly counts: {
    readonly related: number;
    readonly direct: number;
    readonly indirect: number;
    readonly mocked: number;
    readonly constrained: number;
    readonly unconstrained: number;
    /** Tests that call it, and whose use of the result cannot be told. */
    readonly undecided: number;
    /** Tests that ran one of its changed lines. Null when no contexts measure it. */
    readonly executed: number | null;
  };
}

export interface ReportedFlow {
  readonly file: string;
  readonly test_name: string;
  readonly line: number;
  readonly symbol: string;
  readonly call_lines: readonly number[];
  readonly assertion_lines: readonly number[];
  /** Null when it cannot be told. */
  readonly constrained: boolean | null;
  readonly reason: string;
}

export interface ListedTest {
  readonly file: string;
  /** Null for a test that is gone. */
  readonly line: number | null;
  readonly test_name: string;
}

/** An expectation or a snapshot, with the lines that differ. Both sides are empty for a binary file. */
export interface Rewrite {
  readonly file: string;
  readonly line: number | null;
  /** Of the test or the snapshot; null where the file is the snapshot. */
  readonly name: string | null;
  readonly before: string;
  readonly after: string;
}

/** The lists are bounded; `counts` is not. */
export interface TestChangeList {
  readonly added: readonly ListedTest[];
  readonly removed: readonly ListedTest[];
  readonly expectations: readonly Rewrite[];
  readonly snapshots: readonly Rewrite[];
  readonly counts: Readonly<Record<'added' | 'removed' | 'expectations' | 'snapshots', number>>;
}

/** The report holds the whole effective configuration. These are the parts that its readers use. */
export interface ReportedPolicy {
  readonly rules: Readonly<Record<string, Level>>;
  readonly policy: { readonly fail_on: readonly string[]; readonly override_label: string };
  readonly github: { readonly annotations: { readonly max_total: number; readonly max_per_rule: number } };
}

/** The JSON report. Every other format is made from it alone. */
export interface Report extends DeepReport {
  readonly schema_version: number;
  readonly tool: { readonly name: string; readonly version: string };
  readonly status: Status;
  readonly verdict: Verdict;
  /** Why the status is `operational-error`. */
  readonly error: { readonly cause: string; readonly remedy: string } | null;
  /** The four are empty when the check could not run. */
  readonly base: string;
  readonly head: string;
  readonly merge_base: string;
  /** The commit whose lines the report gives. */
  readonly head_commit: string;
  /** The pull request carries the override label. */
  readonly overridden: boolean;
  readonly summary: Summary;
  /** Errors first, then by rule, path and line. */
  readonly findings: readonly ReportedFinding[];
  readonly suppressed: readonly SuppressedFinding[];
  readonly rules: Readonly<Record<string, RuleState>>;
  readonly files: readonly ReportedFile[];
  readonly notes: readonly string[];
  readonly related_tests: readonly ReportedTest[];
  readonly change_units: readonly ReportedUnit[];
  readonly assertion_flows: readonly ReportedFlow[];
  /** Absent when the check could not run. */
  readonly test_changes?: TestChangeList;
  readonly coverage_contexts: ContextsSummary;
  /** Each is null when its input was not given. */
  readonly coverage: Coverage['summary'] | null;
  readonly test_results: ResultsSummary | null;
  readonly contract: ContractSummary | null;
  /** What a model added. Null when none was asked. */
  readonly assist: AssistReport | null;
  /** Null when the check could not run. */
  readonly policy: ReportedPolicy | null;
}

/** How a report is shown, as opposed to what it says. */
export interface View {
  readonly color?: boolean;
  /** Text: show what is otherwise one line. */
  readonly verbose?: boolean | undefined;
  /** Markdown: do not repeat the first findings in a table of all. */
  readonly brief?: boolean;
  readonly sourceLine?: ((file: string, line: number) => string | null | undefined) | undefined;
  /** The address of the head's files, such as `https://github.com/owner/name/blob/<commit>`. */
  readonly linkBase?: string | null | undefined;
  readonly maxBytes?: number | undefined;
  /** Where the JSON report is, for what does not fit. */
  readonly reportPath?: string | null | undefined;
}

export const NO_CONTEXTS: ContextsSummary = {
  provided: false,
  status: 'not_provided',
  files: 0,
  test_executions: 0,
  unresolved_contexts: 0,
  issues: [],
};
