/** The report's `contract`. */
export interface ContractSummary {
  readonly digest: string;
}

export interface ContractEvidence {
  readonly summary: ContractSummary;
}
