import { withInterrupts } from '../../shared/interrupt.js';
import type { ActionContext, ActionResult } from '../command.js';

export async function execute({ openEngine, request, terminal }: ActionContext): Promise<ActionResult> {
  const executes = request.options.deep !== null;
  return withInterrupts(terminal, executes, (signal) => openEngine().check(request, signal));
}
