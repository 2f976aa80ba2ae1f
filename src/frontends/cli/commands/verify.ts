import type { Command } from 'commander';
import type { Settings } from '../../shared/settings.js';
import type { OutputFlags } from '../emit.js';
import { addContractOptions, addOutputOptions, addRevisionOptions } from '../options.js';

export function register(program: Command): void {
  const command = program.command('verify').description('check recorded evidence against a test contract');
  addOutputOptions(addRevisionOptions(addContractOptions(command))).action(async (flags: Settings & OutputFlags) => {
    const [{ emitReport }, { prepare }, { verify }] = await Promise.all([
      import('../emit.js'),
      import('../prepare.js'),
      import('../../../engine/contracts.js'),
    ]);
    await emitReport(flags, async () => {
      const { comparison, options } = prepare(flags);
      return { report: await verify(comparison, options), comparison };
    });
  });
}
