import type { Command } from 'commander';
import { formatOption } from '../options.js';

export function register(program: Command): void {
  program
    .command('rules')
    .description('list the rules')
    .addOption(formatOption(['text', 'json', 'markdown']))
    .action(async (flags: { format: 'text' | 'json' | 'markdown' }) => {
      const { renderRules } = await import('../../../report/rule-list.js');
      process.stdout.write(renderRules(flags.format));
    });
}
