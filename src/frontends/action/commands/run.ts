import { refuseExecutionIfPrivileged } from '../../../execution/process/privileged.js';
import { UserError } from '../../../model/errors.js';
import { prose } from '../../../report/markup.js';
import { withInterrupts } from '../../shared/interrupt.js';
import { seconds } from '../../shared/values.js';
import type { ActionContext, ActionResult } from '../command.js';
import { input } from '../inputs.js';

export async function execute({ openEngine, request, terminal }: ActionContext): Promise<ActionResult> {
  refuseExecutionIfPrivileged('`run`', terminal.env);
  const budget = input('time-budget');
  const run = {
    ...request,
    environment: required('environment'),
    output: required('evidence-output'),
    timeoutSeconds: budget === undefined ? undefined : seconds('time-budget', budget),
  };
  const { exitStatus, summary, file } = await withInterrupts(terminal, true, (signal) => openEngine().run(run, signal));
  request.options.log(summary.join('\n'));
  return { exitStatus, file, summary: `${summary.map(prose).join('\n\n')}\n` };
}

function required(name: string): string {
  const value = input(name);
  if (value === undefined)
    throw new UserError(`The command run needs the input ${name}.`, `Add ${name} under \`with\`.`);
  return value;
}
