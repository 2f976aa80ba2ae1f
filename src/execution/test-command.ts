import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Comparison } from '../model/repository.js';
import { commandLine, isFiltered, reportsOf, type Steering } from '../runners/steering/command-line.js';
import type { Driver, TestOutcome } from '../runners/steering/driver.js';
import { type Invocation, recognise } from '../runners/steering/recognise.js';
import { runShell, type ShellOptions, type ShellResult } from './process/shell.js';
import { pathWithin } from './scratch/paths.js';
import type { ScratchTree } from './scratch/tree.js';

export interface TestRun extends ShellResult {
  /** Empty when the runner is not known, or ended before it reported anything. */
  readonly outcomes: readonly TestOutcome[];
}

export const WHOLE_COMMAND: Steering = { targets: null, stopAtFirstFailure: false };

/** The user's test command, run in a scratch tree's counterpart of the current folder. */
export class TestCommand {
  /** Null for a command that is run as typed and judged by its exit status. */
  invocation: Invocation | null;
  /** The current folder, relative to the repository. */
  readonly folder: string;
  private poetryEnvironment: Promise<NodeJS.ProcessEnv> | undefined;

  constructor(
    readonly text: string,
    private readonly comparison: Comparison,
    private readonly cwd: string,
  ) {
    this.folder = pathWithin(realpathSync(comparison.root), realpathSync(cwd)) ?? '';
    // Commands are taken apart by the rules of a POSIX shell.
    this.invocation =
      process.platform === 'win32' ? null : recognise(text, this.folder, comparison.head, comparison.host.env);
  }

  async run(
    tree: ScratchTree,
    steering: Steering,
    options: Partial<Pick<ShellOptions, 'signal' | 'timeoutSeconds' | 'onOutput' | 'env'>>,
  ): Promise<TestRun> {
    const { dir, temp, support } = tree.folders;
    const report = join(temp, 'ptg-report');
    const cwd = join(dir, this.folder);
    mkdirSync(cwd, { recursive: true });
    const { invocation } = this;
    const reports = invocation ? reportsOf(invocation, report) : [];
    for (const each of reports) rmSync(each.report, { force: true });
    const takeResults = async (): Promise<TestOutcome[]> =>
      (await invocation?.driver.takeResults?.(dir, this.comparison.head.paths)) ?? [];
    // Those of the user's last run have been copied with the ignored files.
    await takeResults();
    const line = invocation ? commandLine(invocation, steering, { support, report }) : this.text;
    const filter = invocation && isFiltered(invocation, steering) ? join(temp, 'ptg-filter') : undefined;
    if (filter) writeFileSync(filter, JSON.stringify(steering.targets));
    this.poetryEnvironment ??= this.findPoetryEnvironment(options.signal);
    const env = {
      ...tree.env,
      ...(await this.poetryEnvironment),
      ...invocation?.driver.environment?.(tree.env),
      PTG_REPORT: report,
      PTG_FILTER: filter,
      PTG_PRELOAD: invocation?.driver.preload,
      ...options.env,
    };
    const daemon = invocation?.driver.daemon && { command: invocation.driver.daemon, keeper: tree.daemons };
    const result = await runShell(line, { ...options, cwd, env, daemon });
    const outcomes = reports.flatMap((each) =>
      existsSync(each.report) ? readOutcomes(each.driver, each.report, dir) : [],
    );
    return { ...result, outcomes: [...outcomes, ...(await takeResults())] };
  }

  /** Poetry names an environment after its project's path, and would make an empty one for a scratch tree. */
  private async findPoetryEnvironment(signal: AbortSignal | undefined): Promise<NodeJS.ProcessEnv> {
    const poetry = /(\S*\bpoetry) run\b/.exec(this.text)?.[1];
    const { env } = this.comparison.host;
    if (poetry === undefined || env.VIRTUAL_ENV) return {};
    const cwd = this.invocation ? join(this.comparison.root, this.invocation.folder) : this.cwd;
    const { status, output } = await runShell(`${poetry} env info --path`, { cwd, env, signal });
    // Poetry's warnings are among the lines.
    const path = output.split(/\r?\n/).find((line) => isAbsolute(line));
    const outside = status === 0 && path !== undefined && pathWithin(this.comparison.root, path) === null;
    return outside ? { VIRTUAL_ENV: path } : {};
  }
}

function readOutcomes(driver: Driver, report: string, dir: string): TestOutcome[] {
  const text = readFileSync(report, 'utf8');
  let outcomes: TestOutcome[];
  try {
    // What follows the last line end is a record that a time-out cut short.
    outcomes =
      driver.read?.(text) ??
      text
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
  } catch {
    return [];
  }
  return outcomes.map((outcome) => ({
    ...outcome,
    file: outcome.file ? pathWithin(dir, outcome.file) : null,
    message: stripVTControlCharacters(outcome.message),
  }));
}
