import type { Command } from 'commander';
import type { Settings } from '../../shared/settings.js';
import type { OutputFlags } from '../emit.js';
import {
  addConfigOptions,
  addContractOptions,
  addDeepOptions,
  addEvidenceOptions,
  addOutputOptions,
  addRevisionOptions,
  addWorkingTreeOption,
} from '../options.js';

export function register(program: Command): void {
  const command = program.command('check').description('analyse base...head and report what looks tested and is not');
  addWorkingTreeOption(addRevisionOptions(command.optionsGroup('The change:')));
  addOutputOptions(command.optionsGroup('Output:'));
  addConfigOptions(command.optionsGroup('Policy:'));
  addContractOptions(addEvidenceOptions(command.optionsGroup('Evidence:')));
  addDeepOptions(command.optionsGroup('Deep mode:'));
  command.action(async (flags: Settings & OutputFlags) => {
    const [{ emitReport }, { prepare }, { check }, { notingUncommittedWork }] = await Promise.all([
      import('../emit.js'),
      import('../prepare.js'),
      import('../../../engine/check.js'),
      import('../uncommitted.js'),
    ]);
    await emitReport(flags, async () => {
      const { comparison, options } = prepare(flags);
      return { report: notingUncommittedWork(await check(comparison, options), comparison), comparison };
    });
  });
}
