import type { Analysis } from '../analysis/index.js';
import type { Policy } from '../config/index.js';
import type { UnrunTests } from '../model/collects.js';
import type { ContractEvidence } from '../model/contract.js';
import type { Coverage, CoverageContexts } from '../model/coverage.js';
import type { GateEvidence } from '../model/gates.js';
import type { ProbeEvidence } from '../model/probes.js';
import type { TestResults } from '../model/results.js';
import type { RuleInfo, RuleOutcome } from '../model/rule.js';
import type { TriageEvidence } from '../model/triage.js';

/** Null where the input was not given. */
export interface Evidence {
  readonly coverage: Coverage | null;
  readonly contexts: CoverageContexts | null;
  readonly results: TestResults | null;
  readonly contract: ContractEvidence | null;
  readonly gates: GateEvidence;
  readonly unrun: readonly UnrunTests[];
  readonly triage: TriageEvidence | null;
  readonly probes: ProbeEvidence | null;
}

export interface RuleInput extends Evidence {
  readonly change: Analysis;
  readonly policy: Policy;
}

export interface Rule extends RuleInfo {
  run(input: RuleInput): RuleOutcome;
}
