import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { type Report, type Status, TOOL_TITLE } from '../model/report.js';
import { renderAnnotations } from '../report/annotations.js';
import { inertText } from '../report/escape.js';
import { renderReport } from '../report/render.js';

// GitHub drops a summary of more than 1 MiB whole.
const MAX_SUMMARY_BYTES = 1000 * 1000;

export const SERVER_URL = process.env.GITHUB_SERVER_URL || 'https://github.com';

/** Where a file of that commit is shown on GitHub. */
export function linkBaseOf(commit: string): string | undefined {
  const repository = process.env.GITHUB_REPOSITORY;
  return repository && commit ? `${SERVER_URL}/${repository}/blob/${commit}` : undefined;
}

/** Prints the annotations, and writes the summary and the outputs where GitHub's files for them are set. */
export async function reportToWorkflow(report: Report, reportPath: string): Promise<void> {
  if (report.error) annotate('error', `${report.error.cause}\n${report.error.remedy}`);
  process.stdout.write(renderAnnotations(report));
  setStatusOutputs(report.status, report.summary, reportPath);
  const view = { linkBase: linkBaseOf(report.head_commit), maxBytes: MAX_SUMMARY_BYTES, reportPath };
  appendSummary(await renderReport(report, 'markdown', view));
}

export function setStatusOutputs(
  status: Status,
  { findings, warnings, errors }: Pick<Report['summary'], 'findings' | 'warnings' | 'errors'>,
  reportPath: string,
): void {
  setOutputs({
    status,
    'findings-count': String(findings),
    'warning-count': String(warnings),
    'error-count': String(errors),
    'report-path': reportPath,
  });
}

// The toolkit would do this too, but it takes as long to load as a check takes to run.
function setOutputs(outputs: Readonly<Record<string, string>>): void {
  const lines = Object.entries(outputs).map(([name, value]) => {
    if (!/[\r\n]/.test(value)) return `${name}=${value}\n`;
    const delimiter = randomUUID();
    return `${name}<<${delimiter}\n${value}\n${delimiter}\n`;
  });
  if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, lines.join(''));
}

export function appendSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

/** An annotation of the run itself. */
function annotate(level: 'warning' | 'error', message: string): void {
  process.stdout.write(`::${level} title=${TOOL_TITLE}::${inertText(message).replace(/[%\n]/g, encodeURIComponent)}\n`);
}

export function warn(message: string): void {
  annotate('warning', message);
}
