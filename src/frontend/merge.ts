import { malformed, type ReportFile, readReports, textOf } from '../evidence/report-files.js';
import { messageOf, UserError } from '../model/errors.js';
import { type Report, SCHEMA_VERSION, TOOL } from '../model/report.js';
import { joinShards, type NamedReport } from '../probes/shards.js';
import { conclude } from '../report/conclude.js';
import { reportSchema } from '../report/schema.js';

/** The report that one run would have given. */
export function mergeReports(patterns: readonly string[], cwd: string): Report {
  if (patterns.length === 0) throw new UserError('merge needs reports.', "Set reports to each shard's JSON report.");
  return conclude(joinShards(readReports(patterns, cwd, 'JSON report', readReport).reports));
}

function readReport(file: ReportFile): NamedReport {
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
      'Give the files that the shards wrote with json-output.',
    );
  }
  const [issue] = reportSchema.safeParse(report).error?.issues ?? [];
  if (issue) throw malformed(file.name, `${issue.path.join('.')}: ${issue.message}`);
  return { name: file.name, report };
}
