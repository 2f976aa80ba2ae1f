import type { Command } from 'commander';
import type { Plan } from '../../../model/contract.js';
import { inertJson, inertText } from '../../../report/escape.js';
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

function planText({ contract, commit, digest, environments, notes }: Plan): string {
  const blocks = environments.map(({ name, command, required }) => {
    const lines = required.flatMap(({ requirement, pattern, tests }) =>
      (tests.length > 0 ? tests : [`${pattern}  (to be found in the results)`]).map(
        (test) => `  ${requirement}  ${test}`,
      ),
    );
    return [`${name}: ${command}`, ...(lines.length > 0 ? new Set(lines) : ['  nothing is required'])].join('\n');
  });
  return `${[`Plan for ${contract} at ${commit}\nDigest ${digest}`, ...blocks, ...notes].join('\n\n')}\n`;
}
