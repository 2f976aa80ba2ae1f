import { readReports } from '../../../evidence/report-files.js';
import { UserError } from '../../../model/errors.js';
import type { ActionContext, ActionResult } from '../command.js';
import { booleanInput, listInput } from '../inputs.js';
import { readUntrustedReport, tieToRun } from '../untrusted-report.js';

export async function execute(context: ActionContext): Promise<ActionResult> {
  if (context.event.name !== 'workflow_run') {
    throw new UserError(
      'publish runs only under workflow_run.',
      'Elsewhere, give comment and labels to the check itself.',
    );
  }
  if (!booleanInput('comment') && !booleanInput('labels')) {
    throw new UserError('publish has nothing to do.', 'Set comment or labels to true.');
  }
  const patterns = listInput('reports');
  if (patterns.length === 0)
    throw new UserError('publish needs reports.', 'Set reports to the downloaded JSON report.');
  const files = readReports(patterns, context.request.options.cwd, 'JSON report', (file) => file).reports;
  const [file] = files;
  if (!file || files.length > 1) {
    throw new UserError(
      `publish takes one report, and was given ${files.length}.`,
      'Name one file. Merge shards in the first workflow.',
    );
  }
  return { report: await tieToRun(readUntrustedReport(file), context), relayed: true };
}
