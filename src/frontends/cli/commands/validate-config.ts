import type { Command } from 'commander';
import { newHost } from '../../../model/host.js';
import type { Cli } from '../command.js';
import { formatOption } from '../options.js';

export function register(program: Command, cli: Cli): void {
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
      const { cwd, env } = cli;
      const root =
        tryGit({ root: cwd, host: newHost(env) }, ['rev-parse', '--show-toplevel'])
          .stdout.toString()
          .replace(/\n$/, '') || cwd;
      const { config, source } = await configOnDisk(root, { cwd, config: flags.config ?? null });
      cli.stdout.write(renderConfig(config, source, flags.format));
    });
}
