import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('explain')
    .description('say what a rule flags, why, and when it stays quiet')
    .argument('<rule>', 'its id or its name, such as PTG004 or test-weakened')
    .action(async (name: string) => {
      const [{ requireRule }, { ruleText }] = await Promise.all([
        import('../../../config/rules.js'),
        import('../../../report/rule-pages.js'),
      ]);
      process.stdout.write(ruleText(requireRule(name, 'explain')));
    });
}
