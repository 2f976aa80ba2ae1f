import { resolve } from 'node:path';
import { writeOutputFile } from '../../engine/output-file.js';
import type { Report, Status } from '../../model/report.js';
import { renderReport } from '../../report/render.js';
import { logTo, type Terminal } from './terminal.js';

export const EXIT_STATUS: Readonly<Record<Status, number>> = {
  clean: 0,
  advisory: 0,
  failed: 1,
  'operational-error': 2,
};

export interface ReportFiles {
  readonly jsonOutput?: string;
  readonly sarifOutput?: string;
}

export async function writeReportFiles(report: Report, cwd: string, files: ReportFiles): Promise<void> {
  if (files.jsonOutput) writeOutputFile(resolve(cwd, files.jsonOutput), await renderReport(report, 'json'));
  if (files.sarifOutput) writeOutputFile(resolve(cwd, files.sarifOutput), await renderReport(report, 'sarif'));
}

export function logFailure({ error }: Report, terminal: Terminal): void {
  if (error) logTo(terminal)(`error: ${error.cause}\n${error.remedy}`);
}
