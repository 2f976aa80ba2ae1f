import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { runActionFromSource } from './action-in-process.js';
import { DIST, type Env, PROJECT, run } from './process.js';
import { Repository, tempDir, writeFiles } from './repository.js';

export const METADATA = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

export interface WorkflowEvent {
  name: string;
  payload: Record<string, unknown>;
}

export interface Step {
  event: WorkflowEvent;
  inputs?: Record<string, string>;
  env?: Env;
  dist?: string;
  /** Runs `src/` in the test's own process, which saves a second. */
  fromSource?: boolean;
}

/** Gives `origin` the refs that GitHub keeps for a pull request from `pr` into `main`, and returns its event. */
export function openPullRequest(origin: Repository, more: Record<string, unknown> = {}): WorkflowEvent {
  origin.git('checkout', '-q', '--detach', 'main');
  origin.git('merge', '-q', '--no-ff', '-m', 'Test merge', 'pr');
  origin.git('update-ref', 'refs/pull/1/merge', 'HEAD');
  origin.git('update-ref', 'refs/pull/1/head', 'pr');
  origin.git('checkout', '-q', 'main');
  // As on GitHub, the payload's base commit can be long out of date.
  const base = { ref: 'main', sha: origin.git('rev-list', '--max-parents=0', 'main') };
  const pull_request = { number: 1, base, head: { ref: 'pr', sha: origin.sha('pr') }, ...more };
  return { name: 'pull_request', payload: { pull_request, repository: { default_branch: 'main' } } };
}

/** Leaves what actions/checkout leaves: one ref at depth 1, or every branch in full at depth 0. */
export function checkout(origin: Repository, ref: string, { depth = 1, sparse = false } = {}): Repository {
  const workspace = new Repository(tempDir());
  const local = ref.replace(/^refs\/(heads\/)?/, (_, heads) => (heads ? 'refs/remotes/origin/' : 'refs/remotes/'));
  origin.git('config', 'uploadpack.allowFilter', 'true');
  workspace.git('init', '-q');
  workspace.git('remote', 'add', 'origin', `file://${origin.dir}`);
  const extent = depth ? `--depth=${depth}` : '+refs/heads/*:refs/remotes/origin/*';
  workspace.git(
    'fetch',
    '-q',
    '--no-tags',
    ...(sparse ? ['--filter=blob:none'] : []),
    'origin',
    extent,
    `+${ref}:${local}`,
  );
  if (sparse) workspace.git('sparse-checkout', 'set', '.github');
  workspace.git('checkout', '-q', '--detach', local);
  return workspace;
}

function parseOutputs(text: string): Record<string, string> {
  const entries = [...text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([\s\S]*?)\n\3)$/gm)];
  return Object.fromEntries(entries.map(([, name, value, , lines]) => [name, value ?? lines]));
}

/** Runs `start` with the variables and command files of a workflow step, and reads what it left in them. */
export async function inStep(workspace: string, event: WorkflowEvent, start: (env: Env) => ReturnType<typeof run>) {
  const temp = tempDir();
  writeFiles(temp, { 'event.json': JSON.stringify(event.payload), output: '', summary: '' });
  const result = await start({
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: 'octo/shop',
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_API_URL: 'http://api.github.localhost',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_BASE_REF: event.payload.pull_request ? 'main' : '',
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
  });
  return {
    ...result,
    outputs: parseOutputs(readFileSync(join(temp, 'output'), 'utf8')),
    summary: readFileSync(join(temp, 'summary'), 'utf8'),
    /** Every line of the log that the runner would take for a command, but for masks. */
    commands: (result.stdout + result.stderr).split(/[\r\n]/).filter((line) => /^\s*::(?!add-mask::)|##\[/.test(line)),
  };
}

/** Starts the Action as the runner does: the script's path alone, with the defaults of action.yml as inputs. */
export async function runAction({ dir }: { dir: string }, { event, inputs = {}, env, dist = DIST, fromSource }: Step) {
  const undeclared = Object.keys(inputs).filter((name) => !(name in METADATA.inputs));
  if (undeclared.length > 0) throw new Error(`action.yml does not declare ${undeclared}`);
  const given = { 'github-token': 'sample-token', ...inputs };
  const variables = Object.fromEntries(
    Object.keys(METADATA.inputs).map((name) => [
      `INPUT_${name.toUpperCase()}`,
      given[name] ?? METADATA.inputs[name].default ?? '',
    ]),
  );
  const script = join(dist, METADATA.runs.main.replace('dist/', ''));
  const step = await inStep(dir, event, (stepEnv) => {
    const all = { ...stepEnv, ...variables, ...env };
    return fromSource ? runActionFromSource(all) : run(process.execPath, [script], { cwd: dir, env: all });
  });
  const path = step.outputs['report-path'];
  return { ...step, report: path ? JSON.parse(readFileSync(resolve(dir, path), 'utf8')) : null };
}

export const runActionInProcess: typeof runAction = (workspace, step) =>
  runAction(workspace, { ...step, fromSource: true });
