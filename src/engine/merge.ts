import { type ReportFile, readReports } from '../evidence/report-files.js';
import { UserError } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { joinShards, type NamedReport } from '../mutation/shards.js';
import { conclude } from '../report/conclude.js';
import { readStoredReport } from './stored-report.js';

/** The report that one run would have given. */
export function mergeReports(patterns: readonly string[], cwd: string, read = readStoredReport): Report {
  if (patterns.length === 0) throw new UserError('merge needs reports.', "Set reports to each shard's JSON report.");
  const named = (file: ReportFile): NamedReport => ({ name: file.name, report: read(file) });
  return conclude(joinShards(readReports(patterns, cwd, 'JSON report', named).reports));
}
