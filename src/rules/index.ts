import { checkNeverRan } from './check-never-ran.js';
import { contractNotMet } from './contract-not-met.js';
import { detachedTest } from './detached-test.js';
import { flakyTest } from './flaky-test.js';
import { gateWeakened } from './gate-weakened.js';
import { ineffectiveCheck } from './ineffective-check.js';
import { lemonTest } from './lemon-test.js';
import { mockedChange } from './mocked-change.js';
import { noTestChange } from './no-test-change.js';
import { relatedTestsMissChange } from './related-tests-miss-change.js';
import { rollbackSurvives } from './rollback-survives.js';
import type { Rule } from './rule.js';
import { runNotPassing } from './run-not-passing.js';
import { survivingProbe } from './surviving-probe.js';
import { testAwareCode } from './test-aware-code.js';
import { testDidNotRun } from './test-did-not-run.js';
import { testWeakened } from './test-weakened.js';
import { TRIAGE_RULES } from './triage.js';
import { uncheckedResult } from './unchecked-result.js';
import { uncoveredBranch } from './uncovered-branch.js';
import { uncoveredChange } from './uncovered-change.js';
import { unreachedChange } from './unreached-change.js';
import { untargetedChange } from './untargeted-change.js';
import { weakAssertion } from './weak-assertion.js';

/** In the order of their ids. */
export const RULES: readonly Rule[] = [
  noTestChange,
  uncoveredChange,
  weakAssertion,
  testWeakened,
  mockedChange,
  survivingProbe,
  unreachedChange,
  uncheckedResult,
  rollbackSurvives,
  relatedTestsMissChange,
  lemonTest,
  ineffectiveCheck,
  gateWeakened,
  runNotPassing,
  testDidNotRun,
  flakyTest,
  contractNotMet,
  testAwareCode,
  untargetedChange,
  detachedTest,
  checkNeverRan,
  uncoveredBranch,
  ...TRIAGE_RULES,
];
