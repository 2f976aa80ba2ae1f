export interface GateEvidence {
  readonly notes: readonly string[];
}
