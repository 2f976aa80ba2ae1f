import { malformed, type ReportFile, textOf } from '../evidence/report-files.js';
import { messageOf, UserError } from '../model/errors.js';
import { type Report, SCHEMA_VERSION, TOOL } from '../model/report.js';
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
  return report;
}
