import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GitHubApi } from '../support/github-api.js';
import { runFromSource } from '../support/in-process.js';
import { isolatedEnv, PROJECT } from '../support/process.js';
import { emptyRepository, type Repository, tempDir } from '../support/repository.js';
import { runAction } from '../support/runner.js';

const pathOf = (name: string) => join(PROJECT, 'fixtures/release-1', name);
const stored = (name: string) => JSON.parse(readFileSync(pathOf(name), 'utf8'));
const CONTRACT = ['--base', 'main', '--contract', 'contract.yml'];

function sample(): Repository {
  const repository = emptyRepository();
  const input = readFileSync(pathOf('history.fi'));
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repository.dir, env: isolatedEnv(), input });
  repository.git('checkout', '-q', '-f', 'pr');
  return repository;
}

async function printed(repository: Repository, ...args: string[]) {
  const { status, stdout, stderr } = await repository.cli([...args, '--format', 'json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** All that was found is still there. The verdict's wording, the notes and the tool's version are this build's own. */
function expectWhole(report) {
  const { tool, verdict, notes, summary, ...content } = stored('report.json');
  expect(report).toMatchObject({
    ...content,
    summary: { ...summary, notes: report.notes.length },
    notes: expect.arrayContaining(notes),
    verdict: { level: verdict.level },
  });
  const grades = [...report.findings, ...report.suppressed].map((it) => [it.rule_id, it.confidence, it.mitigations]);
  expect(grades.sort()).toEqual([
    ['PTG003', 'likely', []],
    ['PTG003', 'likely', []],
    ['PTG006', 'proven', []],
  ]);
}

test("merge joins the release's shards into its report", async () => {
  const { status, stdout } = await runFromSource(['merge', '--format', 'json', 'shard-*.json'], { cwd: pathOf('.') });
  expect(status).toBe(1);
  expectWhole(JSON.parse(stdout));
});

test("publish posts the release's report", async () => {
  const api = await GitHubApi.start();
  const { head_commit: sha, findings } = stored('report.json');
  const repo = { full_name: 'guest/shop' };
  api.headSha = sha;
  api.pulls = [{ number: 7, head: { label: 'guest:pr', ref: 'pr', sha, repo } }];
  const { status, report } = await runAction(
    { dir: tempDir() },
    {
      event: {
        name: 'workflow_run',
        payload: { workflow_run: { head_sha: sha, head_branch: 'pr', head_repository: repo } },
      },
      inputs: { command: 'publish', comment: 'true', reports: pathOf('report.json') },
      env: { GITHUB_API_URL: api.url, GITHUB_SERVER_URL: api.url, GITHUB_REPOSITORY: 'org/shop' },
    },
  );
  expect(status).toBe(0);
  expectWhole(report);
  for (const { file, line } of findings) expect(api.comments[0].body).toContain(`/blob/${sha}/${file}#L${line}`);
});

test("the contract gives the release's plan, which its evidence meets", async () => {
  const repository = sample();
  expect(await printed(repository, 'plan', ...CONTRACT)).toMatchObject(stored('plan.json'));
  const report = await printed(repository, 'verify', ...CONTRACT, '--evidence', pathOf('evidence.json'));
  expect(report).toMatchObject({ status: 'clean', findings: [], rules: { PTG017: { state: 'ran' } } });
});

test("the release's verdicts still find their findings", async () => {
  const { summary } = await printed(sample(), 'replay', 'main..pr', '--verdicts', pathOf('verdicts.json'));
  expect(summary.useful).toBe(stored('verdicts.json').verdicts.length);
});

test('the configuration means what it meant, and so does its waiver', async () => {
  const repository = sample();
  expect(await printed(repository, 'validate-config')).toMatchObject(stored('configuration.json'));
  const { suppressed } = await printed(repository, 'check', '--base', 'main');
  const [{ fingerprint, why, reason }] = stored('report.json').suppressed;
  expect(suppressed).toContainEqual(expect.objectContaining({ fingerprint, why, reason }));
});
