import type { Command } from 'commander';
import type { Cli } from '../command.js';

export function register(program: Command, cli: Cli): void {
  program
    .command('mcp')
    .description('serve the checks to a coding agent, over MCP on standard input and output')
    .option('--test-command <command>', 'the shell command that runs the tests; it adds the tool `prove`')
    .action(async (flags) => (await import('../../mcp/index.js')).serve(flags, cli));
}
