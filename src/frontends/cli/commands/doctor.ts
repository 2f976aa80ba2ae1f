import type { Command } from 'commander';
import { inertJson, inertText } from '../../../report/escape.js';
import { diagnosisText } from '../../shared/listings.js';
import type { Settings } from '../../shared/settings.js';
import type { Cli } from '../command.js';
import { collect, formatOption } from '../options.js';

export function register(program: Command, cli: Cli): void {
  program
    .command('doctor')
    .description('say what is set up and what would add evidence')
    .option('--base <ref>', 'what changes are merged into (default: as for check)')
    .option('--config <file>', 'the configuration (default: as for check)')
    .option('--coverage <path>', 'coverage reports to try (default: those under the usual names)', collect)
    .option('--test-results <path>', 'JUnit XML reports to try (default: those under the usual names)', collect)
    .addOption(formatOption(['text', 'json']))
    .action(async (flags: Settings & { readonly format: string }) => {
      const { engine, request } = (await import('../prepare.js')).prepare(flags, cli);
      const diagnosis = await engine.doctor(request);
      cli.stdout.write(flags.format === 'json' ? inertJson(diagnosis) : inertText(diagnosisText(diagnosis)));
    });
}
