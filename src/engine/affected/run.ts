import { posix } from 'node:path';
import { withScratchTrees } from '../../execution/scratch/area.js';
import type { TestCommand, TestRun } from '../../execution/test-command.js';
import type { Change, Project } from '../../model/change.js';
import { append, compareText } from '../../model/collections.js';
import { type Definition, namePath } from '../../model/facts.js';
import type { CheckOptions } from '../../model/options.js';
import { firstFew } from '../../model/words.js';
import { unquoted } from '../../runners/shell/syntax.js';
import { filesOf, nameOf, type TestTarget } from '../../runners/steering/driver.js';
import { packageOf } from '../../runners/steering/packages.js';
import type { Invocation } from '../../runners/steering/recognise.js';
import type { Selection } from './select.js';
import { runsEmbeddedTests } from './whole-suite.js';

/** Linux refuses an argument past 128 KB, and a shell command is one. */
const LONGEST_SELECTION = 80_000;

/** Runs the selected tests in a scratch tree, and gives the run; null where there was no test to run. */
export async function runSelection(
  change: Change,
  selection: Selection,
  command: TestCommand,
  log: CheckOptions['log'],
): Promise<TestRun | null> {
  let targets = needsWholeCommand(change, selection, command, log)
    ? null
    : targetsOf(change.head, selection, command.invocation, log);
  if (targets?.length === 0 && command.invocation?.hasSteps && change.files.length > 0) {
    log('No test is selected, but another step of the command may fail, so all of it runs.');
    targets = null;
  }
  if (targets?.length === 0) {
    log('There are no tests to run.');
    return null;
  }
  // The reporters are not needed, so the whole suite is run as the user typed it.
  if (targets === null) command.invocation = null;
  const { signal, env: original } = change.comparison.host;
  // One run gains nothing from a cache of its own. This way Python reads the bytecode that is installed, and writes none.
  const env = original.PYTHONPYCACHEPREFIX ? {} : { PYTHONPYCACHEPREFIX: undefined, PYTHONDONTWRITEBYTECODE: '1' };
  return withScratchTrees(change.comparison, signal, async (makeTree) => {
    const run = await command.run(
      await makeTree(),
      { targets, stopAtFirstFailure: false, unconfirmed: true },
      { signal, env, onOutput: log },
    );
    if (run.status !== command.invocation?.driver.statusWithoutTests) return run;
    log("The command's own options leave out every selected test.");
    return null;
  });
}

/** The command may run tests that the selection knows nothing of. */
function needsWholeCommand(
  { files }: Change,
  selection: Selection,
  { invocation, text }: TestCommand,
  log: CheckOptions['log'],
): boolean {
  if (selection.wholeSuite.length > 0) return true;
  const changesCode = files.some((file) => file.class === 'production');
  if (invocation === null) {
    if (files.length === 0) return false;
    log('The test command is no runner whose tests can be selected, so all of it runs.');
    return true;
  }
  if (!changesCode || !runsEmbeddedTests(text, invocation.driver.language)) return false;
  log('The test command runs tests that are written outside test files, so all of it runs.');
  return true;
}

/** Null where only the whole command can be run. */
function targetsOf(
  head: Project,
  { tests, files }: Selection,
  invocation: Invocation | null,
  log: CheckOptions['log'],
): TestTarget[] | null {
  const byFile = new Map<string, Definition[]>([...files.keys()].map((file) => [file, []]));
  for (const test of tests.keys()) append(byFile, test.path, test);
  if (!invocation) return [];
  const inScope = (file: string): boolean =>
    head.languageOf(file)?.name === invocation.driver.language && isGivenTo(invocation, file);
  const outside = [...byFile.keys()].filter((file) => !inScope(file));
  if (outside.length > 0) log(`The test command does not cover ${firstFew(outside, 3)}.`);

  const targets = [...byFile]
    .filter(([file]) => inScope(file))
    .sort(([left], [right]) => compareText(left, right))
    .flatMap(([file, selected]) =>
      selected.length === head.testsIn(file).length || inheritsTests(head, file)
        ? [{ file, titles: [] }]
        : selected.map((test) => ({ file, titles: namePath(test) })),
    );
  if (invocation.driver.filters) return targets;
  const wholeFiles = filesOf(targets).map((file) => ({ file, titles: [] }));
  const fitting = [targets, wholeFiles].find((some) => some.map(nameOf).join('      ').length < LONGEST_SELECTION);
  if (!fitting) log('The selection is too long for a command line, so the whole command runs.');
  return fitting ?? null;
}

/** Whether the file lies where the command looks for tests. An argument that is no plain path may cover anything. */
function isGivenTo({ driver, folder, paths, env, packages }: Invocation, file: string): boolean {
  if (packages) {
    const owner = packageOf(packages, file);
    return owner !== undefined && isGivenTo(owner, file);
  }
  const under = (path: string): boolean => !posix.relative(`/${path}`, `/${file}`).startsWith('..');
  const covers = (argument: string): boolean => {
    const [fixed = ''] = unquoted(argument, env).split(/::|[*?{[]/);
    return !fixed.includes('/') || posix.isAbsolute(fixed) || `/${file}`.startsWith(posix.join('/', folder, fixed));
  };
  return paths.length === 0 || driver.takesPackages ? under(folder) : paths.some(covers);
}

/** The runner knows an inherited test under each subclass's name, which the source of the test does not give. */
function inheritsTests(head: Project, file: string): boolean {
  const classes = head.facts(file)?.definitions.filter(({ kind }) => kind === 'class' || kind === 'suite') ?? [];
  const local = new Set(classes.map(({ name }) => name));
  return classes.some((each) =>
    each.detail().bases.some((base) => !('name' in base && base.name.endsWith('TestCase') && !local.has(base.name))),
  );
}
