import { verify } from '../../../engine/contracts.js';
import type { ActionContext, ActionResult } from '../command.js';

export async function execute({ compare, options }: ActionContext): Promise<ActionResult> {
  return { report: await verify(await compare(), options) };
}
