import type { ActionContext, ActionResult } from '../command.js';

// NOT BUILT
export async function execute(_context: ActionContext): Promise<ActionResult> {
  throw new Error('NOT BUILT');
}
