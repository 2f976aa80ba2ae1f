import type { ActionContext, ActionResult } from '../command.js';

export async function execute({ openEngine, request }: ActionContext): Promise<ActionResult> {
  return openEngine().verify(request);
}
