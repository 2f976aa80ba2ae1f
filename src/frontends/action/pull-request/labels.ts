import type { Report, ReportedFinding } from '../../../model/report.js';
import { isMinor } from '../../../report/ranking.js';
import { TRIAGE_RULES } from '../../../rules/triage.js';
import { isGone, unless } from './client.js';
import type { PullRequestClient } from './publish.js';

type Condition = (finding: ReportedFinding) => boolean;

function ofCheck(...names: string[]): Condition {
  return (finding) => names.includes(finding.rule_name);
}

const isHighCheck = ofCheck(...TRIAGE_RULES.filter((rule) => rule.weight === 'high').map((rule) => rule.name));

const INTENT_LABEL = 'ptg:intent-mismatch';

const LABELS: Readonly<Record<string, Condition>> = {
  'ptg:blocker': (finding) => finding.severity === 'error' || isHighCheck(finding),
  'ptg:security': ofCheck('secret_leak', 'critical_path'),
  'ptg:weak-tests': (finding) => finding.rule_id.startsWith('PTG0'),
  'ptg:ai-authored': ofCheck('ai_branch', 'ai_commit_footer'),
  [INTENT_LABEL]: ofCheck('intent_scope'),
};

export async function updateLabels(target: PullRequestClient, report: Report): Promise<void> {
  const { octokit, repo, number } = target;
  const issue = { ...repo, issue_number: number };
  // The event's own list is as old as the event.
  const present = await octokit.paginate(octokit.rest.issues.listLabelsOnIssue, { ...issue, per_page: 100 });
  const has = (label: string): boolean => present.some(({ name }) => name.toLowerCase() === label);
  const own = Object.entries(LABELS)
    .filter(([label]) => label !== report.policy?.policy.override_label.toLowerCase())
    .map(([label, condition]) => ({
      label,
      earned:
        report.findings.some((finding) => !isMinor(finding) && condition(finding)) ||
        (label === INTENT_LABEL && report.assist?.review?.matches_intent === false),
    }));
  const missing = own.filter(({ label, earned }) => earned && !has(label)).map(({ label }) => label);
  // A check that could not finish has not shown that a label is out of date.
  const isUndecided = (label: string): boolean =>
    report.status === 'operational-error' || (label === INTENT_LABEL && report.assist?.jobs.review?.state === 'failed');
  const stale = own.filter(({ label, earned }) => !earned && has(label) && !isUndecided(label));
  if (missing.length + stale.length === 0) return;
  if (await target.isOutdated()) return;
  if (missing.length > 0) await octokit.rest.issues.addLabels({ ...issue, labels: missing });
  for (const { label } of stale) await unless(isGone, octokit.rest.issues.removeLabel({ ...issue, name: label }));
}
