import type { RuleOutcome } from './rule.js';

export interface TriageEvidence {
  /** By rule name. A check that is switched off has none. */
  readonly outcomes: ReadonlyMap<string, RuleOutcome>;
  /** Hides the secrets that were found. Every string of the report passes through it, before any is cut short. */
  redact(text: string): string;
}
