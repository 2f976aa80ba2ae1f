import type { Policy } from '../config/index.js';
import type { TriageChecks } from '../config/triage-defaults.js';
import type { Change } from '../model/change.js';
import type { CheckOptions } from '../model/options.js';
import type { RuleOutcome } from '../model/rule.js';
import { TRIAGE_ENTRIES } from '../model/rule-table.js';
import type { TriageEvidence } from '../model/triage.js';
import { aiBranch, aiCommitFooter } from './checks/coding-tools.js';
import { boilerplateDescription, description, descriptionVsDiff } from './checks/description.js';
import { intentScope } from './checks/intent.js';
import { branchNaming, titleQuality } from './checks/naming.js';
import { criticalPath, sharedCode } from './checks/places.js';
import { codeowners, selfMerge } from './checks/reviewers.js';
import { secretLeak } from './checks/secrets.js';
import { dependencyOnlyChurn, prSize, trivialMetadataDiff } from './checks/size.js';
import { emptyFunctionBodies } from './checks/stubs.js';
import type { TriageCheck } from './outcome.js';
import { redactor } from './secrets/redact.js';
import { scanChange } from './secrets/scan.js';

const CHECKS: Readonly<Record<keyof TriageChecks, TriageCheck>> = {
  title_quality: titleQuality,
  description,
  pr_size: prSize,
  branch_naming: branchNaming,
  self_merge: selfMerge,
  ai_branch: aiBranch,
  ai_commit_footer: aiCommitFooter,
  boilerplate_description: boilerplateDescription,
  description_vs_diff: descriptionVsDiff,
  trivial_metadata_diff: trivialMetadataDiff,
  empty_function_bodies: emptyFunctionBodies,
  dependency_only_churn: dependencyOnlyChurn,
  shared_code: sharedCode,
  critical_path: criticalPath,
  codeowners,
  secret_leak: secretLeak,
  intent_scope: intentScope,
};

export async function runTriage(
  change: Change,
  policy: Policy,
  { pullRequest }: CheckOptions,
): Promise<TriageEvidence> {
  // Secrets are hidden even where the check that reports them is off.
  const secrets = await scanChange(change.comparison);
  const input = { change, options: policy.config.triage.checks, pullRequest, secrets };
  const outcomes = new Map<string, RuleOutcome>();
  for (const { id, name } of TRIAGE_ENTRIES) {
    if (policy.levelOf(id) === 'off') continue;
    const ignores = (path: string): boolean => policy.ignores(path, id);
    outcomes.set(name, await CHECKS[name]({ ...input, ignores }));
  }
  return { outcomes, redact: redactor(secrets.values) };
}
