export const DIAGNOSIS_VERSION = 1;

export interface SetupItem {
  readonly area: 'git' | 'base' | 'configuration' | 'languages' | 'runners' | 'coverage' | 'results' | 'workflow';
  /** `add`: a check works without it, and would have more evidence with it. `problem`: a check would stop or mislead. */
  readonly state: 'ok' | 'add' | 'problem';
  readonly text: string;
}

/** What `doctor --format json` prints. */
export interface Diagnosis {
  readonly schema_version: number;
  readonly observations: readonly SetupItem[];
  readonly workflow: string;
}
