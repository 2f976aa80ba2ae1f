import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST, PROJECT, run, runCli } from '../../support/process.js';
import { pullRequest, tempDir } from '../../support/repository.js';
import { checkout, inStep, openPullRequest } from '../../support/runner.js';
import { overtakenPullRequest, SAMPLE_FINDING, samplePullRequest, TESTS, WEAK_TEST } from '../../support/sample.js';

test('with no options it prints the finding and its source line, in colour only on request', async () => {
  const repository = samplePullRequest();
  const plain = await repository.cli(['check'], { env: { CI: 'true' } });
  expect(plain).toMatchObject({ status: 0, stderr: '' });
  expect(plain.stdout).toContain('tests/test_shop.py:13');
  expect(plain.stdout).toContain('assert total([5]) is not None');
  expect(plain.stdout).not.toContain('\u001b[');
  expect((await repository.cli(['check'], { env: { FORCE_COLOR: '1' } })).stdout).toContain('\u001b[');
});

test('the last value of an option wins, lists add up, and files hold the same report', async () => {
  const repository = samplePullRequest();
  const options = ['--format=text', '--format=json', '--fail-on', 'PTG003', '--fail-on=PTG001'];
  const files = ['--json-output', 'a/b/report.json', '--sarif-output', 'c/report.sarif'];
  const { status, stdout } = await repository.check([...options, ...files]);
  expect(status).toBe(1);
  expect(repository.read('a/b/report.json')).toBe(stdout);
  expect(JSON.parse(repository.read('c/report.sarif')).version).toBe('2.1.0');
});

test('--head needs no checkout, and --working-tree no commit', async () => {
  const repository = samplePullRequest();
  repository.git('checkout', '-q', 'main');
  expect((await repository.check(['--head', 'pr'])).report.findings).toMatchObject([SAMPLE_FINDING]);
  repository.write({ 'tests/test_shop.py': TESTS + WEAK_TEST });
  expect((await repository.check()).report.findings).toEqual([]);
  expect((await repository.check(['--working-tree'])).report.findings).toMatchObject([SAMPLE_FINDING]);
});

test("--format github annotates the pull request's lines and fills the workflow's files", async () => {
  const origin = overtakenPullRequest();
  const event = openPullRequest(origin);
  const workspace = checkout(origin, 'refs/pull/1/merge', { depth: 0 });
  const step = (...args) =>
    inStep(workspace.dir, event, (env) => workspace.cli(['check', '--format', 'github', ...args], { env }));

  const { commands, outputs, summary } = await step('--json-output', 'report.json');
  expect(commands).toEqual([expect.stringMatching(/^::warning .*line=13\b/)]);
  expect(outputs).toMatchObject({ status: 'advisory', 'findings-count': '1', 'report-path': 'report.json' });
  expect(summary).toContain('PTG003');
  expect(await step('--base', 'nowhere')).toMatchObject({ status: 2, outputs: { status: 'operational-error' } });
});

test.each([
  [['chek'], /unknown command 'chek'.*Did you mean check/s],
  [[], /Usage: pr-test-guard/],
  [['check', '--bsae', 'main'], /unknown option '--bsae'.*--base/s],
  [['check', '--format', 'xml'], /xml.*text, json/],
  [['check', '--jobs', '0'], /"0" is not a valid value for --jobs/],
  [['check', '--time-budget', 'soon'], /"soon" is not a valid value for --time-budget/],
  [['check', '--deep'], /--deep needs --test-command/],
  [['check', '--base=--output=x'], /"--output=x" is not a commit/],
  [['check', '--head', 'nowhere'], /head "nowhere" is not a commit/],
])('%j is status 2, with the cause on standard error alone', async (args, cause) => {
  const { status, stdout, stderr } = await samplePullRequest().cli(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a failed run replaces an earlier run's report", async () => {
  const repository = samplePullRequest();
  await repository.check(['--json-output', 'report.json']);
  await repository.check(['--json-output', 'report.json', '--base', 'nowhere']);
  expect(JSON.parse(repository.read('report.json')).status).toBe('operational-error');
});

test('outside a repository, or without git, it says so', async () => {
  expect((await runCli(['check'], { cwd: tempDir() })).stderr).toContain('not a git repository');
  expect((await runCli(['check'], { cwd: tempDir(), env: { PATH: tempDir() } })).stderr).toContain('Install git');
});

test('a large report arrives whole on a pipe, and a reader may leave early', async () => {
  const files = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`docs/${'page'.repeat(20)}${n}.md`, 'x\n']));
  const repository = pullRequest({}, files);
  expect((await repository.check()).report.files).toHaveLength(2000);
  const script = '"$0" "$1" check --format json | head -c 1';
  const early = await run('sh', ['-c', script, process.execPath, join(DIST, 'cli.js')], { cwd: repository.dir });
  expect(early).toMatchObject({ stdout: '{', stderr: '' });
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  expect(await runCli(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});
