import { realpathSync, rmSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { didYouMean } from '../config/nearest.js';
import type { ReportFile } from '../evidence/report-files.js';
import { mapCases } from '../evidence/results/case-map.js';
import { runShell } from '../execution/process/shell.js';
import { type GitPlace, git } from '../git/run.js';
import type { Change, Project } from '../model/change.js';
import { memoize } from '../model/collections.js';
import type { Plan, PlannedEnvironment } from '../model/contract.js';
import { UserError } from '../model/errors.js';
import { testName } from '../model/facts.js';
import type { CheckOptions } from '../model/options.js';
import { caseId, type TestCase } from '../model/results.js';
import type { RecordedCase, RecordedRun } from './record.js';
import { isReport, readResultFiles, resultFiles } from './result-files.js';

export interface RunRequest {
  readonly environment: string;
  /** In place of the environment's own. */
  readonly timeoutSeconds?: number;
}

/** Runs one environment's command on the checked-out commit, and records what came of it. */
export async function recordRun(
  plan: Plan,
  change: Change,
  options: CheckOptions,
  request: RunRequest,
): Promise<RecordedRun> {
  const { comparison } = change;
  const { root } = comparison;
  const { env, signal } = comparison.host;
  const environment = environmentOf(plan, request.environment);
  if (git(comparison, ['rev-parse', 'HEAD']) !== plan.commit) {
    throw new UserError(
      `The plan is for ${plan.commit}, which is not checked out.`,
      'Check that commit out, then run again.',
    );
  }
  const here = realpathSync(options.cwd);
  const cwd = join(root, plan.contract).startsWith(here + sep) ? here : root;
  const isTracked = ({ path }: ReportFile): boolean => change.head.tree.has(relative(root, path).replaceAll(sep, '/'));
  for (const { files } of resultFiles(environment, cwd)) {
    for (const file of files.filter((each) => !isTracked(each) && isReport(each))) rmSync(file.path);
  }

  const modifiedBefore = modifiedFiles(comparison, plan.commit);
  const timeoutSeconds = request.timeoutSeconds ?? environment.timeout;
  const { status, timedOut } = await runShell(environment.command, {
    cwd,
    env,
    timeoutSeconds,
    signal,
    onOutput: options.log,
  });
  const { results, cases } = readResultFiles(environment, cwd, isTracked);
  return {
    plan_digest: plan.digest,
    commit: plan.commit,
    environment: environment.name,
    command: environment.command,
    exit_status: status,
    timed_out: timedOut,
    modified_files: [...new Set([...modifiedBefore, ...modifiedFiles(comparison, plan.commit)])],
    results,
    cases: await recordCases(cases, change.head, root, cwd),
  };
}

function environmentOf({ environments, contract }: Plan, name: string): PlannedEnvironment {
  const environment = environments.find((each) => each.name === name);
  if (environment) return environment;
  const names = environments.map((each) => each.name);
  throw new UserError(
    `${contract} has no environment "${name}"; ${didYouMean(name, names)}`,
    `Give one of: ${names.join(', ')}.`,
  );
}

/** Also those that the index tells git not to look at. */
function modifiedFiles(place: GitPlace, commit: string): string[] {
  const list = (...args: string[]): string[] => git(place, args).split('\0').filter(Boolean);
  const unwatched = list('ls-files', '-vz').filter((entry) => /^[a-z]/.test(entry));
  const changed = list('diff', '--name-only', '-z', '--no-ext-diff', '--ignore-submodules=untracked', commit, '--');
  return [...changed, ...unwatched.map((entry) => entry.slice(2))];
}

async function recordCases(
  cases: readonly TestCase[],
  project: Project,
  root: string,
  cwd: string,
): Promise<RecordedCase[]> {
  const map = await mapCases(cases, project, { root, cwd });
  const filesOf = packageFiles(project);
  return cases.map((testCase) => {
    const { name, classname, attempts } = testCase;
    const source = map.sourceOf(testCase);
    const [head = name] = name.split('/');
    const declaring = (): string[] =>
      filesOf(classname).filter((path) => project.tree.text(path)?.includes(` ${head}(`));
    return {
      id: caseId(testCase),
      file: map.fileOf(testCase) ?? (testCase.titled || declaring().length !== 1 ? null : (declaring()[0] ?? null)),
      classname,
      titles: source
        ? [...new Set([testName(source), name, [...testName(source).split('::').slice(0, -1), name].join('::')])]
        : [name],
      attempts: [...attempts],
    };
  });
}

/** The test files of the folder that a case's class name ends in, where a language has no parser and its runner names no file. */
function packageFiles(project: Project): (classname: string) => string[] {
  const tests = project.tree.paths.filter((path) => project.classOf(path) === 'test' && !project.languageOf(path));
  return memoize((classname: string) => {
    const inside = tests.filter((path) => `/${classname}`.endsWith(`/${posix.dirname(path)}`));
    const paths = inside.length > 0 ? inside : tests.filter((path) => !path.includes('/'));
    project.tree.preload(paths);
    return paths;
  });
}
