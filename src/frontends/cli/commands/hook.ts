import { type Command, Option } from 'commander';
import { CLIENT_NAMES } from '../../hooks/clients.js';
import type { Cli } from '../command.js';
import { addCheckOptions } from '../options.js';

export function register(program: Command, cli: Cli): void {
  const stop = program
    .command('hook')
    .description("hooks for coding agents; they read the client's JSON and always exit with 0")
    .command('stop')
    .description('check the working tree, and send the agent back with the likely and proven findings')
    .addOption(new Option('--client <name>', 'the coding agent').choices(CLIENT_NAMES).makeOptionMandatory());
  addCheckOptions(stop).action(async (flags) => (await import('../../hooks/stop.js')).runStopHook(flags, cli));
}
