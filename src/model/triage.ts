export interface TriageEvidence {
  /** Hides the secrets that were found. Every string of the report passes through it, before any is cut short. */
  redact(text: string): string;
}
