import { resolve } from 'node:path';
import type { Report, Status } from '../../model/report.js';
import { inertText } from '../../report/escape.js';
import { renderReport } from '../../report/render.js';
import { writeOutputFile } from './files.js';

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

/** Prints whole lines on standard error, as text that can issue no command. */
export function log(text: string): void {
  process.stderr.write(`${inertText(text).replace(/\n$/, '')}\n`);
}

export function logFailure({ error }: Report): void {
  if (error) log(`error: ${error.cause}\n${error.remedy}`);
}
