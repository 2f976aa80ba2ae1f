import { type ReportFile, readReports } from '../evidence/report-files.js';
import { UserError } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { joinShards, type NamedReport } from '../mutation/shards.js';
import { conclude } from '../report/conclude.js';
import { joinAssists } from './merge-assist.js';
import { readStoredReport } from './stored-report.js';

/** The report that one run would have given. */
export function mergeReports(patterns: readonly string[], cwd: string, read = readStoredReport): Report {
  if (patterns.length === 0) throw new UserError('merge needs reports.', "Set reports to each shard's JSON report.");
  const named = (file: ReportFile): NamedReport => ({ name: file.name, report: read(file) });
  const shards = readReports(patterns, cwd, 'JSON report', named).reports;
  const joined = joinShards(shards);
  const indexOf = ({ report }: NamedReport): number => report.deep?.shard?.index ?? 0;
  const inOrder = shards.toSorted((left, right) => indexOf(left) - indexOf(right));
  return conclude({ ...joined, assist: joinAssists(inOrder.flatMap(({ report }) => report.assist ?? [])) });
}
