import type { Command } from 'commander';
import type { Cli } from '../command.js';
import { formatOption } from '../options.js';

export function register(program: Command, cli: Cli): void {
  program
    .command('rules')
    .description('list the rules')
    .addOption(formatOption(['text', 'json', 'markdown']))
    .action(async (flags: { format: 'text' | 'json' | 'markdown' }) => {
      const { renderRules } = await import('../../../report/rule-list.js');
      cli.stdout.write(renderRules(flags.format));
    });
}
