import type { Command } from 'commander';
import type { AffectedList } from '../../../engine/affected/index.js';
import { withInterrupts } from '../../shared/interrupt.js';
import type { Settings } from '../../shared/settings.js';
import type { Cli } from '../command.js';
import { addAssistOptions, addRevisionOptions, addWorkingTreeOption, formatOption } from '../options.js';

interface Flags extends Settings {
  readonly format: 'text' | 'json';
  readonly run?: boolean;
}

export function register(program: Command, cli: Cli): void {
  const command = program.command('affected').description('list the tests that the change can reach, or run them');
  addWorkingTreeOption(addRevisionOptions(command))
    .addOption(formatOption(['text', 'json']))
    .option('--config <file>', 'the configuration, for its test paths and mappings')
    .option('--no-config', 'use the built-in defaults')
    .option('--run', 'run those tests in a scratch tree, and exit with their status')
    .option('--test-command <command>', 'the shell command that runs all the tests');
  addAssistOptions(command.optionsGroup('The optional model:'), 'triage of the tests that fail').action(
    async (flags: Flags) => {
      const [{ affectedHeadline, affectedLines, affectedSections, commandToRun }, { prepare }, { inertJson }] =
        await Promise.all([
          import('../../shared/affected.js'),
          import('../prepare.js'),
          import('../../../report/escape.js'),
        ]);
      const testCommand = commandToRun(flags.run ?? false, flags.testCommand, '--', cli.env);
      const { engine, request } = prepare(flags, cli);
      const onList = (list: AffectedList): void => {
        const text = [affectedHeadline(list), ...affectedLines(list).map((line) => `  ${line}`), ''].join('\n');
        if (flags.format === 'text') cli.stdout.write(text);
        // One document has to hold the model's answer too, so it then waits for the run.
        else if (!request.options.assist) cli.stdout.write(inertJson(list));
      };
      const { list, exitStatus } = await withInterrupts(cli, testCommand !== null, (signal) =>
        engine.affected({ ...request, testCommand, onList }, signal),
      );
      if (list.assist) {
        const { sectionsAsText } = await import('../../../report/text.js');
        cli.stdout.write(flags.format === 'json' ? inertJson(list) : sectionsAsText(affectedSections(list)));
      }
      cli.exitStatus = exitStatus;
    },
  );
}
