import type { Command } from 'commander';
import type { Cli } from '../command.js';

export function register(program: Command, cli: Cli): void {
  program
    .command('explain')
    .description('say what a rule flags, why, and when it stays quiet')
    .argument('<rule>', 'its id or its name, such as PTG004 or test-weakened')
    .action(async (name: string) => {
      const [{ requireRule }, { ruleText }, { RULES }] = await Promise.all([
        import('../../../config/rules.js'),
        import('../../../report/rule-pages.js'),
        import('../../../rules/index.js'),
      ]);
      const { id } = requireRule(name, 'explain');
      for (const rule of RULES) if (rule.id === id) cli.stdout.write(ruleText(rule));
    });
}
