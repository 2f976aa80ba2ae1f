import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';

export const PROJECT = resolve(import.meta.dirname, '../..');
/** The bundle under test. */
export const DIST = resolve(process.env.PTG_DIST ?? join(PROJECT, 'dist'));

export type Env = Record<string, string | undefined>;

export interface RunOptions {
  cwd?: string;
  /** Added to the isolated environment; `undefined` removes a variable. */
  env?: Env;
  /** Standard input. */
  input?: string;
}

export interface RunResult {
  /** Null when a signal ended it. */
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Deep mode starts pytest many times. These halve each start: no plug-ins, and bytecode from earlier tests. */
export const QUICK_PYTEST: Env = {
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1',
  PYTHONPYCACHEPREFIX: join(PROJECT, '.build/bytecode'),
};

const OF_THE_HOST = /^(GITHUB_|GIT_|ACTIONS_|INPUT_|RUNNER_|FORCE_COLOR$|NO_COLOR$)/;

/** The environment without the user's git settings, and without what a workflow around the tests would set. */
export function isolatedEnv(extra: Env = {}): Env {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THE_HOST.test(name))),
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'maintenance.auto',
    GIT_CONFIG_VALUE_0: 'false',
    GIT_AUTHOR_NAME: 'Sample',
    GIT_AUTHOR_EMAIL: 'sample@example.invalid',
    GIT_COMMITTER_NAME: 'Sample',
    GIT_COMMITTER_EMAIL: 'sample@example.invalid',
    ...extra,
  };
}

/** Asynchronous, so that a server in the test's own process can answer the child. */
export function run(command: string, args: readonly string[], { cwd, env }: RunOptions = {}): Promise<RunResult> {
  return new Promise((done, fail) => {
    const child = spawn(command, args, { cwd, env: isolatedEnv(env), stdio: ['ignore', 'pipe', 'pipe'] });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text;
      });
    }
    child.on('error', fail).on('close', (status) => done({ status, ...output }));
  });
}

/** Starts the bundle. Most tests want `runFromSource`, which is several times as quick. */
export function runCli(args: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  return run(process.execPath, [join(DIST, 'cli.js'), ...args], options);
}
