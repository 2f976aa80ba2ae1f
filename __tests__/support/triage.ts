import { join } from 'node:path';
import { GitHubApi } from './github-api.js';
import { type Files, pullRequest, type Repository, tempDir } from './repository.js';
import { runAction } from './runner.js';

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

export async function runOn(repository: Repository, api: GitHubApi, { pull, branch, inputs }: Visit) {
  const pull_request = {
    number: 7,
    title: 'Round totals to whole cents',
    body: 'Totals were shown with three decimals, which confused customers at the checkout page of the shop.',
    user: { login: 'author' },
    head: { ref: branch ?? 'fix/rounding', sha: repository.sha() },
    base: pull?.base ?? { ref: 'main', sha: repository.sha('main') },
    ...pull,
  };
  const step = await runAction(repository, {
    fromSource: true,
    event: { name: 'pull_request', payload: { pull_request } },
    inputs: { 'json-output': join(tempDir(), 'report.json'), ...inputs },
    env: { GITHUB_API_URL: api.url, GITHUB_SERVER_URL: api.url, GITHUB_REPOSITORY: 'org/shop', GITHUB_RUN_ID: '100' },
  });
  return {
    ...step,
    /** The Action's own warnings, which are no findings. */
    warnings: step.commands.filter((line) => line.startsWith('::warning title=PR Test Guard::')),
    found: (name: string) => step.report.findings.filter((finding) => finding.rule_name === name),
  };
}
