import type { RuleEntry } from './rule.js';

/** Every rule, in the order of the ids. The configuration is read against this, without loading any rule. */
export const RULE_TABLE = [
  { id: 'PTG001', name: 'no-test-change', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG002', name: 'uncovered-change', defaultLevel: 'warn', needs: 'coverage' },
  { id: 'PTG003', name: 'weak-assertion', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG004', name: 'test-weakened', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG005', name: 'mocked-change', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG006', name: 'surviving-probe', defaultLevel: 'warn', needs: 'deep' },
  { id: 'PTG007', name: 'unreached-change', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG008', name: 'unchecked-result', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG009', name: 'rollback-survives', defaultLevel: 'warn', needs: 'deep' },
  { id: 'PTG010', name: 'related-tests-miss-change', defaultLevel: 'warn', needs: 'coverage-contexts' },
  { id: 'PTG011', name: 'lemon-test', defaultLevel: 'warn', needs: 'deep' },
  { id: 'PTG012', name: 'ineffective-check', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG013', name: 'gate-weakened', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG014', name: 'run-not-passing', defaultLevel: 'warn', needs: 'test-results' },
  { id: 'PTG015', name: 'test-did-not-run', defaultLevel: 'warn', needs: 'test-results' },
  { id: 'PTG016', name: 'flaky-test', defaultLevel: 'warn', needs: 'test-results' },
  { id: 'PTG017', name: 'contract-not-met', defaultLevel: 'error', needs: 'contract' },
  { id: 'PTG018', name: 'test-aware-code', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG019', name: 'untargeted-change', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG020', name: 'detached-test', defaultLevel: 'warn', needs: 'nothing' },
  { id: 'PTG021', name: 'check-never-ran', defaultLevel: 'warn', needs: 'coverage' },
  { id: 'PTG022', name: 'uncovered-branch', defaultLevel: 'warn', needs: 'coverage' },
  { id: 'PTG101', name: 'title_quality', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG102', name: 'description', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG103', name: 'pr_size', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG104', name: 'branch_naming', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG105', name: 'self_merge', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG106', name: 'ai_branch', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG107', name: 'ai_commit_footer', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG108', name: 'boilerplate_description', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG109', name: 'description_vs_diff', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG110', name: 'trivial_metadata_diff', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG111', name: 'empty_function_bodies', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG112', name: 'dependency_only_churn', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG113', name: 'shared_code', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG114', name: 'critical_path', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG115', name: 'codeowners', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG116', name: 'secret_leak', defaultLevel: 'warn', needs: 'triage' },
  { id: 'PTG117', name: 'intent_scope', defaultLevel: 'warn', needs: 'triage' },
] as const satisfies readonly RuleEntry[];

export function ruleEntry(name: (typeof RULE_TABLE)[number]['name']): RuleEntry {
  return RULE_TABLE.find((entry) => entry.name === name) as RuleEntry;
}

export const TRIAGE_ENTRIES = RULE_TABLE.filter((entry) => entry.needs === 'triage');
