// Under `workflow_run`, a report is written by the pull request's own code and read with a token that can write.

import { statSync } from 'node:fs';
import { readStoredReport } from '../../engine/stored-report.js';
import type { ReportFile } from '../../evidence/report-files.js';
import { UserError } from '../../model/errors.js';
import { mapStrings } from '../../model/json.js';
import type { Report, ReportedFinding } from '../../model/report.js';
import { clip } from '../../model/words.js';
import { conclude } from '../../report/conclude.js';
import { failureReport } from '../../report/failure.js';
import { reportSchema } from '../../report/schema.js';
import { RULES } from '../../rules/index.js';
import type { ActionContext } from './command.js';
import { booleanInput } from './inputs.js';

const MAX_MEGABYTES = 20;
const MAX_TEXT = 10_000;
const ORIGIN_NOTE = "This report comes from the pull request's own workflow run, which its author can alter.";
const RULE_NAMES = new Map(RULES.map(({ id, name }) => [id, name]));

/** Keeps what the report says was found, within bounds. The verdict, the counts and the rules' names are our own. */
export function readUntrustedReport(file: ReportFile): Report {
  if (statSync(file.path).size > MAX_MEGABYTES * 2 ** 20) {
    throw new UserError(
      `${file.name} is larger than the limit of ${MAX_MEGABYTES} MB for a report from another workflow.`,
      "Read the findings in that workflow's summary.",
    );
  }
  // Parsing drops the fields that the schema does not name.
  const report = mapStrings(reportSchema.parse(readStoredReport(file)), (text) => clip(text, MAX_TEXT));
  if (report.policy === null && report.error) {
    return failureReport(new UserError(report.error.cause, report.error.remedy));
  }
  const nameOf = (id: string): string => {
    const name = RULE_NAMES.get(id);
    if (name) return name;
    throw new UserError(
      `${file.name} names a rule that this version does not have: ${clip(id, 40)}`,
      'Use the same version of the Action in both workflows.',
    );
  };
  const named = <Finding extends ReportedFinding>(finding: Finding): Finding => ({
    ...finding,
    rule_name: nameOf(finding.rule_id),
  });
  for (const id of Object.keys(report.rules)) nameOf(id);
  return conclude({
    ...report,
    findings: report.findings.map(named),
    suppressed: report.suppressed.map(named),
    notes: [ORIGIN_NOTE, ...report.notes],
  });
}

/** Refuses a report of another commit than the run's, and gives it the repository's policy where labels depend on it. */
export async function tieToRun(report: Report, { event, request, openEngine }: ActionContext): Promise<Report> {
  const commit = event.payload.workflow_run?.head_sha;
  const didNotRun = report.policy === null && report.error !== null && report.head_commit === '';
  if (didNotRun) return report;
  if (report.head_commit !== commit) {
    throw new UserError(
      `The report is not of the commit ${commit}, which the run checked.`,
      'Download it from that run, with run-id set to github.event.workflow_run.id.',
    );
  }
  if (!request.options.pullRequest || !booleanInput('labels')) return report;
  // The override label is never set, so the report must not be the one to say which label that is.
  return { ...report, policy: (await openEngine().policy(request)).config };
}
