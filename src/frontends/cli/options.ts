import { type Command, Option } from 'commander';

/** The argument parser of an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The first format is the default. */
export function formatOption(formats: readonly string[]): Option {
  return new Option('--format <format>', 'what to print').choices(formats).default(formats[0]);
}

export function addRevisionOptions(command: Command): Command {
  return command
    .option('--base <ref>', "what the change is merged into (default: the remote's default branch, main or master)")
    .option('--head <ref>', 'the change; it need not be checked out (default: HEAD)');
}

export function addWorkingTreeOption(command: Command): Command {
  return command.option('--working-tree', 'include uncommitted and untracked work');
}

function addConfigOptions(command: Command): Command {
  return command
    .option('--config <file>', 'the configuration (default: .pr-test-guard.yml, .yaml, .json or .toml)')
    .option('--no-config', 'use the built-in defaults')
    .option('--config-from <side>', 'head or base: whose configuration judges the change (default: head)')
    .option('--fail-on <rules>', 'rules whose findings are errors, separated by commas, or all', collect)
    .option('--min-confidence <grade>', 'proven, likely or possible: a finding below it is never an error');
}

function addEvidenceOptions(command: Command): Command {
  return command
    .option('--coverage <paths...>', 'coverage reports, as paths or globs', collect)
    .option('--coverage-contexts <paths...>', 'coverage reports with a context for each test', collect)
    .option('--test-results <paths...>', 'JUnit XML reports', collect);
}

export function addContractOptions(command: Command): Command {
  return command
    .option('--contract <file>', 'the test contract to verify')
    .option('--evidence <paths...>', 'evidence files that `run` wrote', collect);
}

function addDeepOptions(command: Command): Command {
  return command
    .option('--deep', 'run the tests against altered copies of the change')
    .option('--test-command <command>', 'the shell command that runs the tests')
    .option('--max-probes <count>', 'probes in each family (default: up to 200, within a time budget)')
    .option('--jobs <count>', 'probes that run side by side (default: 1)')
    .option('--time-budget <seconds>', 'stop probing after this time')
    .option('--shard <i/n>', 'run one share of the probes; `merge` joins the reports');
}

export function addAssistOptions(command: Command, jobs: string): Command {
  return command
    .option('--assist <jobs>', `send the change to a model, for ${jobs}`, collect)
    .option('--model <name>', 'openai/NAME or anthropic/NAME; the key is in OPENAI_API_KEY or ANTHROPIC_API_KEY')
    .option('--model-url <url>', "the address of a compatible server (default: the provider's own)")
    .option('--model-prices <in/out>', 'the prices of a million tokens sent and received, such as 3/15')
    .option('--assist-max-tokens <count>', 'the most tokens for this run (default: 200000)')
    .option('--assist-max-cost <amount>', 'the most that this run may cost')
    .option('--assist-daily-tokens <count>', 'the most tokens for a day')
    .option('--assist-daily-cost <amount>', 'the most that a day may cost')
    .option('--assist-ledger <file>', "the file that counts a day's spending")
    .option('--assist-repositories <names>', 'those that may be sent, as owner/name or owner/*', collect);
}

/** The options that `emitReport` reads. */
export function addOutputOptions(command: Command): Command {
  return command
    .addOption(formatOption(['text', 'json', 'github', 'markdown', 'sarif', 'agent']))
    .option('--verbose', 'in text, also print the tables and all the evidence')
    .option('--json-output <file>', 'also write the JSON report there')
    .option('--sarif-output <file>', 'also write the SARIF report there');
}

/** All the options of `check`. */
export function addCheckOptions(command: Command): Command {
  addWorkingTreeOption(addRevisionOptions(command.optionsGroup('The change:')));
  // Tests run on the files on disk, which are not the staged ones.
  command.addOption(
    new Option('--staged', 'include the staged work, as the next commit will').conflicts(['workingTree', 'deep']),
  );
  addOutputOptions(command.optionsGroup('Output:'));
  addConfigOptions(command.optionsGroup('Policy:'));
  addContractOptions(addEvidenceOptions(command.optionsGroup('Evidence:')));
  addDeepOptions(command.optionsGroup('Deep mode:'));
  return addAssistOptions(command.optionsGroup('The optional model:'), 'any of claims, review, triage and tests');
}
