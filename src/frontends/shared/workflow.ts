// The toolkit speaks to the runner through the process's own output and variables, whatever the terminal is.
import { appendFileSync } from 'node:fs';
// biome-ignore lint/style/noRestrictedImports: the CLI loads this file only for `--format github`.
import * as core from '@actions/core';
import { type Report, type Status, TOOL_TITLE } from '../../model/report.js';
import { annotationsOf } from '../../report/annotations.js';
import { inertText } from '../../report/escape.js';
import { renderReport } from '../../report/render.js';
import { linkBaseOf } from './links.js';

// GitHub drops a summary of more than 1 MiB whole.
const MAX_SUMMARY_BYTES = 1000 * 1000;

/** Prints the annotations, and writes the summary and the outputs. */
export async function reportToWorkflow(report: Report, reportPath: string): Promise<void> {
  if (report.error) core.error(inertText(`${report.error.cause}\n${report.error.remedy}`), { title: TOOL_TITLE });
  const annotate = { error: core.error, warning: core.warning, notice: core.notice };
  for (const { level, message, properties } of annotationsOf(report)) annotate[level](message, properties);
  await summariseToWorkflow(report, reportPath);
}

export async function summariseToWorkflow(report: Report, reportPath: string): Promise<void> {
  setStatusOutputs(report.status, report.summary, reportPath);
  const view = { linkBase: linkBaseOf(report.head_commit, process.env), maxBytes: MAX_SUMMARY_BYTES, reportPath };
  await appendSummary(await renderReport(report, 'markdown', view));
}

export function setStatusOutputs(
  status: Status,
  {
    findings,
    warnings,
    errors,
    proven,
    likely,
  }: Pick<Report['summary'], 'findings' | 'warnings' | 'errors' | 'proven' | 'likely'>,
  reportPath: string,
): void {
  if (!prepareCommandFile('GITHUB_OUTPUT')) return;
  core.setOutput('status', status);
  core.setOutput('findings-count', findings);
  core.setOutput('warning-count', warnings);
  core.setOutput('error-count', errors);
  core.setOutput('proven-count', proven);
  core.setOutput('likely-count', likely);
  core.setOutput('report-path', reportPath);
}

export async function appendSummary(markdown: string): Promise<void> {
  if (prepareCommandFile('GITHUB_STEP_SUMMARY')) await core.summary.addRaw(markdown).write();
}

/** False where the variable is unset. Outside a runner it may name a new file, which the toolkit would refuse. */
function prepareCommandFile(variable: string): boolean {
  const path = process.env[variable];
  if (path) appendFileSync(path, '');
  return Boolean(path);
}

/** An annotation of the run itself. */
export function warn(message: string): void {
  core.warning(inertText(message), { title: TOOL_TITLE });
}
