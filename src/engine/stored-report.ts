import { malformed, type ReportFile, textOf } from '../evidence/report-files.js';
import { provesItsFindings } from '../grading/index.js';
import { messageOf, UserError } from '../model/errors.js';
import { type Report, type ReportedFinding, SCHEMA_VERSION, TOOL } from '../model/report.js';
import { RULE_TABLE } from '../model/rule-table.js';
import { reportSchema } from '../report/schema.js';

/** Reads back a JSON report, and refuses one that does not have the schema's shape. */
export function readStoredReport(file: ReportFile): Report {
  const text = textOf(file);
  let report: Report | null;
  try {
    report = JSON.parse(text);
  } catch (error) {
    throw malformed(file.name, messageOf(error));
  }
  if (report?.tool?.name !== TOOL.name || report.schema_version !== SCHEMA_VERSION) {
    throw new UserError(
      `${file.name} is no JSON report of this version of ${TOOL.name}.`,
      'Give the files that the shards or the check wrote with json-output.',
    );
  }
  const [issue] = reportSchema.safeParse(report).error?.issues ?? [];
  if (issue) throw malformed(file.name, `${issue.path.join('.')}: ${issue.message}`);
  return upgraded(report);
}

/** Fills in each field that was added to version 1 after its release. The schema has to accept its absence too. */
function upgraded(report: Report): Report {
  return {
    ...report,
    assist: report.assist ?? null,
    findings: report.findings.map(graded),
    suppressed: report.suppressed.map(graded),
  };
}

function graded<Finding extends ReportedFinding>(finding: Finding): Finding {
  const isProven = RULE_TABLE.some((rule) => rule.id === finding.rule_id && provesItsFindings(rule));
  const { confidence = isProven ? 'proven' : 'likely', mitigations = [] } = finding;
  return { ...finding, confidence, mitigations };
}
