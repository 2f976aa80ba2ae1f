import type { Command } from 'commander';
import type { Settings } from '../../shared/settings.js';
import { addRevisionOptions, addWorkingTreeOption, formatOption } from '../options.js';

interface Flags extends Settings {
  readonly format: 'text' | 'json';
  readonly run?: boolean;
}

export function register(program: Command): void {
  const command = program.command('affected').description('list the tests that the change can reach, or run them');
  addWorkingTreeOption(addRevisionOptions(command))
    .addOption(formatOption(['text', 'json']))
    .option('--config <file>', 'the configuration, for its test paths and mappings')
    .option('--no-config', 'use the built-in defaults')
    .option('--run', 'run those tests in a scratch tree, and exit with their status')
    .option('--test-command <command>', 'the shell command that runs all the tests')
    .action(async (flags: Flags) => {
      const [{ affectedHeadline, affectedLines, commandToRun }, { prepare }, { findAffected }, { inertJson }] =
        await Promise.all([
          import('../../shared/affected.js'),
          import('../prepare.js'),
          import('../../../engine/affected/index.js'),
          import('../../../report/escape.js'),
        ]);
      const testCommand = commandToRun(flags.run ?? false, flags.testCommand, '--');
      const { comparison, options } = prepare(flags);
      const { list, run } = await findAffected(comparison, options);
      const text = [affectedHeadline(list), ...affectedLines(list).map((line) => `  ${line}`), ''].join('\n');
      process.stdout.write(flags.format === 'json' ? inertJson(list) : text);
      if (testCommand !== null) process.exitCode = await run(testCommand);
    });
}
