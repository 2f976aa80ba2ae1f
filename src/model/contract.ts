import type { Candidate } from './rule.js';

/** `missing`: no evidence for the environment. `rejected`: there is some, and it does not count. */
export type ContractOutcome = 'passed' | 'failed' | 'flaky' | 'skipped' | 'absent' | 'missing' | 'rejected';

export interface ContractRow {
  readonly requirement: string;
  readonly title: string;
  readonly test: string;
  readonly environment: string;
  readonly outcome: ContractOutcome;
}

/** The report's `contract`. */
export interface ContractSummary {
  readonly path: string;
  /** The plan's. */
  readonly digest: string;
  readonly commit: string;
  readonly met: boolean;
  readonly rows: readonly ContractRow[];
}

export interface ContractEvidence {
  readonly summary: ContractSummary;
  /** Each required test that did not pass, and each piece of evidence that is missing or does not count. */
  readonly gaps: readonly Candidate[];
  readonly notes: readonly string[];
}

export const PLAN_VERSION = 1;

/** What one item of a requirement's `tests` asks of one environment. */
export interface Obligation {
  readonly requirement: string;
  readonly title: string;
  readonly pattern: string;
  /** The tests in the source that it names. Where the language has no parser there are none, and the results decide. */
  readonly tests: readonly string[];
}

export interface PlannedEnvironment {
  readonly name: string;
  readonly command: string;
  readonly results: readonly string[];
  /** In seconds. */
  readonly timeout: number;
  readonly required: readonly Obligation[];
}

/** What `plan --format json` prints. */
export interface Plan {
  readonly schema_version: number;
  /** Of the version, the contract's path, the commit and the environments. */
  readonly digest: string;
  readonly contract: string;
  readonly commit: string;
  readonly environments: readonly PlannedEnvironment[];
  readonly notes: readonly string[];
}
