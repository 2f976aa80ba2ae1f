import { mergeReports } from '../../../engine/merge.js';
import type { ActionContext, ActionResult } from '../command.js';
import { listInput } from '../inputs.js';
import { readUntrustedReport, tieToRun } from '../untrusted-report.js';

export async function execute(context: ActionContext): Promise<ActionResult> {
  const { event } = context;
  const { options } = context.request;
  const patterns = listInput('reports');
  if (event.name !== 'workflow_run') return { report: mergeReports(patterns, options.cwd) };
  const report = mergeReports(patterns, options.cwd, readUntrustedReport);
  return { report: options.pullRequest ? await tieToRun(report, context) : report };
}
