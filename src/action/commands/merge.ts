import { mergeReports } from '../../frontend/merge.js';
import type { ActionContext, ActionResult } from '../command.js';
import { listInput } from '../inputs.js';

export async function execute({ options }: ActionContext): Promise<ActionResult> {
  return { report: mergeReports(listInput('reports'), options.cwd) };
}
