import type { Command } from 'commander';
import { refuseExecutionIfPrivileged } from '../../../execution/process/privileged.js';
import { inertText } from '../../../report/escape.js';
import { type Settings, seconds } from '../../shared/settings.js';
import { addRevisionOptions } from '../options.js';

interface Flags extends Settings {
  readonly environment: string;
  readonly evidenceOutput: string;
}

export function register(program: Command): void {
  const command = program
    .command('run')
    .description("run one of a contract's environments and record the evidence")
    .requiredOption('--contract <file>', 'the test contract')
    .requiredOption('--environment <name>', 'the environment whose command is run')
    .requiredOption('--evidence-output <file>', 'where to write the evidence')
    .option('--time-budget <seconds>', "end the command after this time (default: the environment's timeout, or 3600)");
  addRevisionOptions(command).action(async (flags: Flags) => {
    refuseExecutionIfPrivileged('`run`');
    const [{ prepare }, { run }] = await Promise.all([import('../prepare.js'), import('../../../engine/contracts.js')]);
    const { comparison, options } = prepare(flags);
    const { exitStatus, summary } = await run(comparison, options, {
      environment: flags.environment,
      output: flags.evidenceOutput,
      timeoutSeconds: flags.timeBudget === undefined ? undefined : seconds('--time-budget', flags.timeBudget),
    });
    process.stdout.write(inertText(`${summary.join('\n')}\n`));
    process.exitCode = exitStatus;
  });
}
