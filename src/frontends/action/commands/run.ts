import { run } from '../../../engine/contracts.js';
import { refuseExecutionIfPrivileged } from '../../../execution/process/privileged.js';
import { UserError } from '../../../model/errors.js';
import { prose } from '../../../report/markup.js';
import { seconds } from '../../shared/settings.js';
import type { ActionContext, ActionResult } from '../command.js';
import { input } from '../inputs.js';

export async function execute({ compare, options }: ActionContext): Promise<ActionResult> {
  refuseExecutionIfPrivileged('`run`');
  const budget = input('time-budget');
  const request = {
    environment: required('environment'),
    output: required('evidence-output'),
    timeoutSeconds: budget === undefined ? undefined : seconds('time-budget', budget),
  };
  const { exitStatus, summary, file } = await run(await compare(), options, request);
  options.log(summary.join('\n'));
  return { exitStatus, file, summary: `${summary.map(prose).join('\n\n')}\n` };
}

function required(name: string): string {
  const value = input(name);
  if (value === undefined)
    throw new UserError(`The command run needs the input ${name}.`, `Add ${name} under \`with\`.`);
  return value;
}
