import { type Command, Option } from 'commander';
import { CLIENT_NAMES } from '../../hooks/clients.js';
import type { Cli } from '../command.js';

export function register(program: Command, cli: Cli): void {
  program
    .command('init')
    .description("print the workflow for this repository, and a coding agent's settings")
    .addOption(new Option('--agent <client...>', 'also set up the server and the stop hook').choices(CLIENT_NAMES))
    .option('--test-command <command>', 'the command with which the server may run the tests')
    .option('--write', 'merge it all into the files, and keep what they hold')
    .action(async (flags) => (await import('../../init/index.js')).runInit(flags, cli));
}
