import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIST } from '../../support/process.js';
import { tempDir } from '../../support/repository.js';
import { checkout, METADATA, openPullRequest, runAction } from '../../support/runner.js';
import { overtakenPullRequest, SAMPLE_FINDING, samplePullRequest, WEAK_TEST } from '../../support/sample.js';
import { artifactService, serve } from './services.js';

function stepOn(origin, pullRequest = {}) {
  const event = openPullRequest(origin, pullRequest);
  const workspace = checkout(origin, 'refs/pull/1/merge');
  return { workspace, step: (inputs = {}, more = {}) => runAction(workspace, { event, inputs, ...more }) };
}

test('a copy of the bundle checks a depth-1 test merge whose base has moved on, and uploads the report', async () => {
  const dist = tempDir();
  cpSync(DIST, dist, { recursive: true });
  const origin = overtakenPullRequest();
  const { workspace, step } = stepOn(origin);
  origin.commit({ 'later.py': 'def later():\n    return 1\n' });
  const { artifacts, env } = await artifactService();

  const { status, outputs, commands, summary, report } = await step(
    { 'upload-artifact': 'true', 'sarif-output': 'r.sarif' },
    { dist, env },
  );

  expect(status).toBe(0);
  expect(outputs).toEqual({
    status: 'advisory',
    'findings-count': '1',
    'warning-count': '1',
    'error-count': '0',
    'proven-count': '0',
    'likely-count': '1',
    'report-path': 'pr-test-guard-report.json',
  });
  expect(workspace.read('tests/test_shop.py').split('\n')[15]).toContain('is not None');
  expect(report.findings).toMatchObject([SAMPLE_FINDING]);
  const annotations = commands.filter((line) => /^::(warning|error)/.test(line));
  expect(annotations).toEqual([expect.stringMatching(/^::warning .*file=tests\/test_shop\.py,line=13\b/)]);
  expect(annotations[0]).toContain('title=PR Test Guard / PTG003');
  expect(summary).toContain(`http://github.localhost/octo/shop/blob/${origin.sha('pr')}/tests/test_shop.py#L13`);
  // Code scanning files its results under the test merge.
  const [{ locations }] = JSON.parse(workspace.read('r.sarif')).runs[0].results;
  expect(locations[0].physicalLocation.region).toEqual({ startLine: 16, endLine: 16 });
  const file = 'pr-test-guard-report.json';
  expect(Object.fromEntries(artifacts)).toEqual({ 'pr-test-guard-report': { file, text: workspace.read(file) } });
});

test('with the defaults it calls no service', async () => {
  const requests = [];
  const url = await serve((request, _, response) => {
    requests.push(request.url);
    response.writeHead(404).end('{}');
  });
  const env = { ...(await artifactService()).env, GITHUB_API_URL: url, ACTIONS_RESULTS_URL: url };
  const { status } = await stepOn(samplePullRequest()).step({ 'python-version': '3.12' }, { env });
  expect([status, requests]).toEqual([0, []]);
});

test('a failing step still uploads, and a failed upload is a warning that names the cause', async () => {
  const { step } = stepOn(samplePullRequest());
  const { artifacts, env } = await artifactService();
  const inputs = { 'upload-artifact': 'True', 'artifact-name': 'mine' };

  const failed = await step({ ...inputs, 'fail-on': 'PTG001,\r\nPTG003\n' }, { env });
  expect(failed).toMatchObject({ status: 1, outputs: { status: 'failed', 'error-count': '1', 'warning-count': '0' } });
  expect(JSON.parse(artifacts.get('mine').text).status).toBe('failed');

  const again = await step(inputs, { env });
  expect(again).toMatchObject({ status: 0, outputs: { status: 'advisory' } });
  expect(again.commands).toContainEqual(expect.stringMatching(/^::warning .*"mine" was not uploaded.*already exists/));
});

test('on GitHub Enterprise Server the upload says what to use instead, and the encoded token is masked', async () => {
  const { artifacts, env } = await artifactService();
  const server = { ...env, GITHUB_SERVER_URL: env.ACTIONS_RESULTS_URL };
  const { status, commands, stdout } = await stepOn(samplePullRequest()).step(
    { 'upload-artifact': 'true' },
    { env: server },
  );
  expect([status, artifacts.size]).toEqual([0, 0]);
  expect(commands.at(-1)).toMatch(/^::warning .*Enterprise Server.*report-path.*upload-artifact@v3/);
  expect(stdout).toContain(`::add-mask::${btoa('x-access-token:sample-token')}\n`);
});

test('paths start in the working directory, and report-path in the workspace', async () => {
  const { workspace, step } = stepOn(samplePullRequest());
  const inputs = { 'working-directory': 'tests', 'json-output': 'out/r.json', 'sarif-output': 'out/r.sarif' };
  const { outputs, report } = await step(inputs);
  expect(outputs['report-path']).toBe('tests/out/r.json');
  expect(report.findings).toMatchObject([SAMPLE_FINDING]);
  expect(JSON.parse(workspace.read('tests/out/r.sarif')).runs[0].results).toMatchObject([{ ruleId: 'PTG003' }]);
});

test("the base's policy judges the change, unless the input or the override label says otherwise", async () => {
  const origin = samplePullRequest();
  origin.git('checkout', '-q', 'main');
  origin.commit({ '.pr-test-guard.yml': 'rules: {PTG003: error}\n' });
  origin.git('checkout', '-q', 'pr');
  origin.git('rebase', '-q', 'main');
  origin.commit({ '.pr-test-guard.yml': 'rules: {PTG003: warn}\n' });
  const { step } = stepOn(origin);
  expect((await step()).outputs.status).toBe('failed');
  expect((await step({ 'config-from': 'head' })).outputs.status).toBe('advisory');
  const labelled = stepOn(origin, { labels: [{ name: 'ptg:approved' }] });
  expect((await labelled.step()).outputs.status).toBe('advisory');
  expect((await labelled.step({ 'allow-override': 'false' })).outputs.status).toBe('failed');
});

test.each([
  [{ command: 'chek' }, /"chek".*command.*check, affected/s],
  [{ deep: 'maybe' }, /"maybe".*deep.*true, false/s],
  [{ deep: 'true' }, /deep needs test-command/],
  [{ command: 'merge', reports: '*.json', 'fail-on': 'PTG006' }, /merge does not use the input fail-on.*shards/s],
  [{ command: 'verify', 'test-results': 'junit.xml' }, /verify does not use the input test-results.*is check/s],
  [{ run: 'true', 'test-command': 'false' }, /check does not use the input run.*is affected/s],
  [{ 'max-probes': '-1' }, /"-1".*max-probes/],
  [{ shard: '3/2' }, /"3\/2".*shard/],
  [{ 'fail-on': 'PTG999' }, /PTG999/],
  [{ base: 'nowhere' }, /"nowhere" is not a commit/],
  [{ coverage: 'absent.xml' }, /absent\.xml/],
  [{ 'working-directory': 'absent' }, /absent is not a folder/],
  [{ 'json-output': 'shop.py/report.json' }, /report\.json cannot be written/],
  [{ 'sarif-output': 'tests' }, /tests cannot be written/],
])('bad input sets every output and says why: %j', async (inputs, cause) => {
  const { status, stderr, outputs, commands, summary, report } = await stepOn(samplePullRequest()).step(inputs);
  expect(status).toBe(2);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(Object.keys(outputs)).toEqual(Object.keys(METADATA.outputs).slice(0, 7));
  expect(outputs).toMatchObject({ status: 'operational-error', 'findings-count': '0' });
  expect(`${report.error.cause}\n${report.error.remedy}`).toMatch(cause);
  expect(commands).toEqual([expect.stringMatching(/^::error/)]);
  expect(summary).not.toBe('');
});

test('a command that makes no report sets the outputs too', async () => {
  const { step } = stepOn(samplePullRequest());
  const listed = await step({ command: 'affected' });
  expect(listed).toMatchObject({ status: 0, outputs: { status: 'clean', 'findings-count': '0' } });
  expect(JSON.stringify(listed.report)).toContain('test_single');
  expect(listed.summary).toContain('test_single');
  const ran = await step({ command: 'affected', run: 'true', 'test-command': 'false' });
  expect(ran).toMatchObject({ status: 1, outputs: { status: 'failed' } });
});

test('without a checkout it says to add one', async () => {
  const { status, stderr } = await runAction({ dir: tempDir() }, { event: { name: 'push', payload: {} } });
  expect(status).toBe(2);
  expect(stderr).toMatch(/not a git repository.*actions\/checkout/s);
});

test("a file's name issues no workflow command", async () => {
  const origin = samplePullRequest();
  origin.commit({ '::notice::a/##[notice]b\n::notice::c/test_odd.py': `from shop import total\n${WEAK_TEST}` });
  const { commands, outputs } = await stepOn(origin).step();
  expect(outputs['findings-count']).toBe('2');
  expect(commands.map((line) => line.split(' ')[0])).toEqual(['::warning', '::warning']);
});
