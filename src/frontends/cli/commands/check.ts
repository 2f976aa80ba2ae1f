import type { Command } from 'commander';
import { withInterrupts } from '../../shared/interrupt.js';
import type { Settings } from '../../shared/settings.js';
import type { Cli } from '../command.js';
import type { OutputFlags } from '../emit.js';
import { addCheckOptions } from '../options.js';

export function register(program: Command, cli: Cli): void {
  const command = addCheckOptions(
    program.command('check').description('analyse base...head and report what looks tested and is not'),
  );
  command.action(async (flags: Settings & OutputFlags) => {
    const [{ emitReport }, { prepare }, { notingUncommittedWork }] = await Promise.all([
      import('../emit.js'),
      import('../prepare.js'),
      import('../uncommitted.js'),
    ]);
    await emitReport(cli, flags, async () => {
      const { engine, request } = prepare(flags, cli);
      const { report, comparison } = await withInterrupts(cli, Boolean(flags.deep), (signal) =>
        engine.check(request, signal),
      );
      return { report: notingUncommittedWork(report, comparison), comparison };
    });
  });
}
