import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GitHubApi } from './github-api.js';
import { DIST, type Env, run } from './process.js';
import { type Files, pullRequest, type Repository, tempDir, writeFiles } from './repository.js';

/** Put together here, so that no scanner takes this repository for a leak. */
export const SAMPLE_TOKEN = ['ghp', 'Zq81LmT4vXc9RbN2kWy7HdJ5sPf3GaE60uOi'].join('_');

export function triageConfig(checks = {}, rest = {}): Files {
  return { '.pr-test-guard.json': JSON.stringify({ triage: { enabled: true, checks }, ...rest }) };
}

export interface Visit {
  /** Laid over the event's `pull_request`. */
  pull?: Record<string, unknown>;
  branch?: string;
  inputs?: Record<string, string>;
  env?: Env;
}

/** A well-kept pull request on a loopback GitHub, and the Action to run on it. */
export async function hostedPullRequest(base: Files, head: Files) {
  const repository = pullRequest(base, head);
  const api = await GitHubApi.start();
  const push = (files: Files, message?: string) => {
    repository.commit(files, message);
    api.headSha = repository.sha();
  };
  api.headSha = repository.sha();
  return { repository, api, push, runAction: (visit: Visit = {}) => runOn(repository, api, visit) };
}

export async function runOn(repository: Repository, api: GitHubApi, { pull, branch, inputs, env }: Visit) {
  const temp = tempDir();
  const pull_request = {
    number: 7,
    title: 'Round totals to whole cents',
    body: 'Totals were shown with three decimals, which confused customers at the checkout page of the shop.',
    user: { login: 'author' },
    head: { ref: branch ?? 'fix/rounding', sha: repository.sha() },
    base: { ref: 'main', sha: pull?.base ? '' : repository.sha('main') },
    ...pull,
  };
  writeFiles(temp, { 'event.json': JSON.stringify({ pull_request }), output: '', summary: '' });
  const allInputs = { 'github-token': 'token', 'json-output': join(temp, 'report.json'), ...inputs };
  const result = await run(process.execPath, [join(DIST, 'index.js')], {
    cwd: repository.dir,
    env: {
      ...Object.fromEntries(Object.entries(allInputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: api.url,
      GITHUB_SERVER_URL: api.url,
      GITHUB_REPOSITORY: 'org/shop',
      GITHUB_RUN_ID: '100',
      GITHUB_WORKSPACE: repository.dir,
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      ...env,
    },
  });
  const read = (name: string) => readFileSync(join(temp, name), 'utf8');
  const report = JSON.parse(read('report.json'));
  return {
    ...result,
    report,
    summary: read('summary'),
    outputs: read('output'),
    /** The Action's own warnings, which are no findings. */
    warnings: result.stdout.match(/^::warning title=PR Test Guard::.*/gm) ?? [],
    found: (name: string) => report.findings.filter((finding) => finding.rule_name === name),
  };
}
