import type { Command } from 'commander';
import { refuseExecutionIfPrivileged } from '../../../execution/process/privileged.js';
import { inertText } from '../../../report/escape.js';
import { withInterrupts } from '../../shared/interrupt.js';
import type { Settings } from '../../shared/settings.js';
import { seconds } from '../../shared/values.js';
import type { Cli } from '../command.js';
import { addRevisionOptions } from '../options.js';

interface Flags extends Settings {
  readonly environment: string;
  readonly evidenceOutput: string;
}

export function register(program: Command, cli: Cli): void {
  const command = program
    .command('run')
    .description("run one of a contract's environments and record the evidence")
    .requiredOption('--contract <file>', 'the test contract')
    .requiredOption('--environment <name>', 'the environment whose command is run')
    .requiredOption('--evidence-output <file>', 'where to write the evidence')
    .option('--time-budget <seconds>', "end the command after this time (default: the environment's timeout, or 3600)");
  addRevisionOptions(command).action(async (flags: Flags) => {
    refuseExecutionIfPrivileged('`run`', cli.env);
    const { engine, request } = (await import('../prepare.js')).prepare(flags, cli);
    const run = {
      ...request,
      environment: flags.environment,
      output: flags.evidenceOutput,
      timeoutSeconds: flags.timeBudget === undefined ? undefined : seconds('--time-budget', flags.timeBudget),
    };
    const { exitStatus, summary } = await withInterrupts(cli, true, (signal) => engine.run(run, signal));
    cli.stdout.write(inertText(`${summary.join('\n')}\n`));
    cli.exitStatus = exitStatus;
  });
}
