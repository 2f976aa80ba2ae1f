import type { Command } from 'commander';
import type { Cli } from '../command.js';
import { collect, formatOption } from '../options.js';
import type { ReplayFlags } from '../run-replay.js';

export function register(program: Command, cli: Cli): void {
  program
    .command('replay')
    .description('run the static rules over past commits and total the findings')
    .argument('<range>', 'first-parent commits, such as v1.0..main; a branch alone means its latest')
    .option('--max-commits <count>', 'replay no more than this many, newest first', '200')
    .addOption(formatOption(['text', 'json']))
    .option('--json-output <file>', 'also write the JSON there')
    .option('--config <file>', 'the configuration (default: the one on disk)')
    .option('--no-config', 'use the built-in defaults')
    .option('--verdicts <file>', 'verdicts on the findings, for precision by rule; may be repeated', collect)
    .option('--draft-verdicts <file>', 'write a file of verdicts to fill in, keeping those that it has')
    .action(async (range: string, flags: ReplayFlags) => {
      const { runReplay } = await import('../run-replay.js');
      cli.stdout.write(await runReplay(range, flags, cli));
    });
}
