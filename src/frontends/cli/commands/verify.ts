import type { Command } from 'commander';
import type { Settings } from '../../shared/settings.js';
import type { Cli } from '../command.js';
import type { OutputFlags } from '../emit.js';
import { addContractOptions, addOutputOptions, addRevisionOptions } from '../options.js';

export function register(program: Command, cli: Cli): void {
  const command = program.command('verify').description('check recorded evidence against a test contract');
  addOutputOptions(addRevisionOptions(addContractOptions(command))).action(async (flags: Settings & OutputFlags) => {
    const [{ emitReport }, { prepare }] = await Promise.all([import('../emit.js'), import('../prepare.js')]);
    await emitReport(cli, flags, async () => {
      const { engine, request } = prepare(flags, cli);
      return engine.verify(request);
    });
  });
}
