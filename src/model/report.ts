import type { FileClass } from './change.js';
import type { ContractSummary } from './contract.js';
import type { DeepReport } from './probes.js';

export type Status = 'clean' | 'advisory' | 'failed' | 'operational-error';

export interface ReportedFinding {
  readonly rule_id: string;
  readonly severity: 'warning' | 'error';
  readonly file: string | null;
  readonly line: number | null;
  readonly message: string;
  readonly evidence: string;
  readonly end_line: number | null;
  readonly rule_name: string;
  readonly help: string;
  readonly fingerprint: string;
}

export interface RuleState {
  readonly state: 'ran' | 'skipped' | 'inconclusive' | 'off';
  readonly reason: string | null;
}

export interface Verdict {
  readonly level: 'high-concern' | 'worth-a-look' | 'inconclusive' | 'minor-flags' | 'no-flags';
  /** One line of plain text. */
  readonly text: string;
}

/** The JSON report. Every other format is made from it alone. */
export interface Report extends DeepReport {
  readonly schema_version: number;
  readonly tool: { readonly name: string; readonly version: string };
  readonly status: Status;
  readonly verdict: Verdict;
  /** Why the status is `operational-error`. */
  readonly error: { readonly cause: string; readonly remedy: string } | null;
  readonly base: string;
  readonly head: string;
  readonly merge_base: string;
  readonly head_commit: string;
  readonly summary: { readonly findings: number; readonly warnings: number; readonly errors: number };
  readonly findings: readonly ReportedFinding[];
  readonly rules: Readonly<Record<string, RuleState>>;
  readonly files: readonly {
    readonly path: string;
    readonly status: string;
    readonly class: FileClass;
    readonly analysed: boolean;
    readonly reason: string | null;
  }[];
  readonly notes: readonly string[];
  readonly contract: ContractSummary | null;
}
