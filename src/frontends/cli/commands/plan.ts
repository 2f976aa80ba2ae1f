import type { Command } from 'commander';
import { inertJson, inertText } from '../../../report/escape.js';
import { planText } from '../../shared/listings.js';
import type { Settings } from '../../shared/settings.js';
import type { Cli } from '../command.js';
import { addRevisionOptions, formatOption } from '../options.js';

export function register(program: Command, cli: Cli): void {
  const command = program.command('plan').description('print the tests that a contract requires of this commit');
  addRevisionOptions(command.requiredOption('--contract <file>', 'the test contract'))
    .addOption(formatOption(['text', 'json']))
    .action(async (flags: Settings & { readonly format: string }) => {
      const { engine, request } = (await import('../prepare.js')).prepare(flags, cli);
      const frozen = await engine.plan(request);
      cli.stdout.write(flags.format === 'json' ? inertJson(frozen) : inertText(planText(frozen)));
    });
}
