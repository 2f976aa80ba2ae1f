import type { Command } from 'commander';
import type { Cli } from '../command.js';
import type { OutputFlags } from '../emit.js';
import { addOutputOptions } from '../options.js';

export function register(program: Command, cli: Cli): void {
  const command = program
    .command('merge')
    .description('join the JSON reports of shards into the report of one run')
    .argument('<report...>', 'the report of every shard, as paths or globs');
  addOutputOptions(command).action(async (patterns: string[], flags: OutputFlags) => {
    const [{ emitReport }, { mergeReports }] = await Promise.all([
      import('../emit.js'),
      import('../../../engine/merge.js'),
    ]);
    await emitReport(cli, flags, async () => ({ report: mergeReports(patterns, cli.cwd) }));
  });
}
