import type { Candidate } from './rule.js';

export interface GateEvidence {
  /** Each way in which the change lowers the bar for tests. */
  readonly weakenings: readonly Candidate[];
  /** Changed files that hold gates and could not be parsed. */
  readonly unreadable: readonly string[];
  readonly notes: readonly string[];
}
