import type { Command } from 'commander';
import { formatOption } from '../options.js';

export function register(program: Command): void {
  program
    .command('validate-config')
    .description('check the configuration, and print it with every default filled in')
    .option('--config <file>', 'the file (default: .pr-test-guard.yml, .yaml, .json or .toml)')
    .option('--no-config', 'print the built-in defaults')
    .addOption(formatOption(['text', 'json']))
    .action(async (flags: { config?: string | false; format: 'text' | 'json' }) => {
      const [{ tryGit }, { configOnDisk }, { renderConfig }] = await Promise.all([
        import('../../../git/run.js'),
        import('../../../config/files.js'),
        import('../../../report/configuration.js'),
      ]);
      const cwd = process.cwd();
      const root = tryGit(cwd, ['rev-parse', '--show-toplevel']).stdout.toString().replace(/\n$/, '') || cwd;
      const { config, source } = await configOnDisk(root, { cwd, config: flags.config ?? null });
      process.stdout.write(renderConfig(config, source, flags.format));
    });
}
