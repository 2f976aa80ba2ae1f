import type { Policy } from '../config/index.js';
import type { ChangedFile } from '../model/change.js';
import { mapStrings } from '../model/json.js';
import { NO_DEEP_REPORT } from '../model/probes.js';
import { NO_CONTEXTS, type Report, type RuleState } from '../model/report.js';
import type { RuleOutcome } from '../model/rule.js';
import { firstFew } from '../model/words.js';
import { RULES } from '../rules/index.js';
import type { RuleInput } from '../rules/rule.js';
import { conclude, type ReportDraft } from './conclude.js';
import { judgeFindings } from './findings.js';
import { listTestChanges } from './test-changes.js';
import { describeUnits } from './units.js';

/** `outcomes` has one entry for each rule that is not off. */
export function buildReport(input: RuleInput, outcomes: ReadonlyMap<string, RuleOutcome>): Report {
  const { change, policy, triage } = input;
  const { comparison } = change;
  const judged = judgeFindings(input, outcomes);
  const draft: ReportDraft = {
    base: comparison.baseName,
    head: comparison.headName,
    merge_base: comparison.baseCommit,
    head_commit: comparison.reportedCommit,
    overridden: policy.overridden,
    findings: judged.findings,
    suppressed: judged.suppressed,
    rules: Object.fromEntries(RULES.map(({ id }) => [id, stateOf(id, outcomes.get(id), policy)])),
    files: change.files.map((file) => ({
      path: file.path,
      status: file.status,
      class: file.class,
      analysed: file.analysed,
      reason: file.reason,
    })),
    notes: [
      ...policy.notes,
      ...judged.notes,
      ...generatedNote(change.files),
      ...input.gates.notes,
      ...(input.probes?.notes ?? []),
      ...[...outcomes.values()].flatMap((outcome) => outcome.notes ?? []),
    ],
    ...describeUnits(input),
    test_changes: listTestChanges(input),
    ...(input.probes?.report ?? NO_DEEP_REPORT),
    coverage_contexts: input.contexts?.summary ?? NO_CONTEXTS,
    coverage: input.coverage?.summary ?? null,
    test_results: input.results?.summary ?? null,
    contract: input.contract?.summary ?? null,
    assist: null,
    policy: policy.config,
  };
  return conclude(triage ? mapStrings(draft, (text) => triage.redact(text)) : draft);
}

function generatedNote(files: readonly ChangedFile[]): string[] {
  const paths = files.filter((file) => file.generated).map((file) => file.path);
  return paths.length ? [`Left out as generated: ${firstFew(paths, 10)}.`] : [];
}

function stateOf(id: string, outcome: RuleOutcome | undefined, policy: Policy): RuleState {
  if (!outcome) return { state: 'off', reason: null };
  if (outcome.skipped !== undefined) return { state: 'skipped', reason: outcome.skipped };
  if (!outcome.inconclusive) return { state: 'ran', reason: null };
  const { extent, reason, languages } = outcome.inconclusive;
  const blocks = extent === 'whole' && policy.levelOf(id) === 'error' && !policy.excuses(id);
  return {
    state: 'inconclusive',
    reason,
    ...(blocks && { blocking: true }),
    ...(languages && { no_parser: languages }),
  };
}
