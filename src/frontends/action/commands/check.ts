import { check } from '../../../engine/check.js';
import type { ActionContext, ActionResult } from '../command.js';

export async function execute({ compare, options }: ActionContext): Promise<ActionResult> {
  return { report: await check(await compare(), options) };
}
