export interface ResultsSummary {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
  readonly flaky: number;
}

export interface TestResults {
  readonly summary: ResultsSummary;
}
