import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkout, openPullRequest, runActionInProcess as runAction } from '../../support/runner.js';
import { changedPaths, overtakenPullRequest, SAMPLE_FINDING, samplePullRequest } from '../../support/sample.js';
import { basicCredentials, privateRemote } from './services.js';

const ZEROS = '0'.repeat(40);
const repository = { default_branch: 'main' };

function expectSampleChange({ status, stderr, report }) {
  expect([status, stderr]).toEqual([0, '']);
  expect(changedPaths(report)).toEqual(['shop.py', 'tests/test_shop.py']);
  expect(report.findings).toMatchObject([SAMPLE_FINDING]);
}

function expectRefusal({ status, stderr, outputs }, cause) {
  expect([status, outputs.status]).toEqual([2, 'operational-error']);
  expect(stderr).toMatch(cause);
}

describe('pull_request', () => {
  test.each([
    ['the test merge', 'refs/pull/1/merge', {}],
    ['the test merge in a sparse clone', 'refs/pull/1/merge', { sparse: true }],
    ['the test merge in a full clone', 'refs/pull/1/merge', { depth: 0 }],
    ['the head', 'refs/pull/1/head', {}],
    ['the head in a sparse clone', 'refs/pull/1/head', { sparse: true }],
    ['the head in a full clone', 'refs/pull/1/head', { depth: 0 }],
  ])('with %s checked out', async (_, ref, options) => {
    const origin = overtakenPullRequest();
    const event = openPullRequest(origin);
    const workspace = checkout(origin, ref, options);
    const refs = workspace.git('show-ref', '--head');
    expectSampleChange(await runAction(workspace, { event }));
    expect(workspace.git('show-ref', '--head')).toBe(refs);
  });

  test.each([2, 0])('needs no remote at depth %i', async (depth) => {
    const origin = overtakenPullRequest();
    const event = openPullRequest(origin);
    const workspace = checkout(origin, 'refs/pull/1/merge', { depth });
    workspace.git('remote', 'set-url', 'origin', join(workspace.dir, 'absent'));
    expectSampleChange(await runAction(workspace, { event }));
  });

  test('a head that merged its base long ago is not taken for the test merge, nor blamed for the base', async () => {
    const origin = overtakenPullRequest();
    const forkPoint = origin.sha('main');
    for (let n = 0; n < 40; n++) origin.git('commit', '--allow-empty', '-qm', 'later');
    origin.git('checkout', '-q', 'pr');
    origin.git('merge', '-qm', 'Catch up', forkPoint);
    const event = openPullRequest(origin);
    const { report } = await runAction(checkout(origin, 'refs/pull/1/head'), { event });
    expect([report.merge_base, changedPaths(report)]).toEqual([forkPoint, ['shop.py', 'tests/test_shop.py']]);
  });

  test('a pull request that has since been merged is still seen', async () => {
    const origin = samplePullRequest();
    const event = openPullRequest(origin);
    origin.git('merge', '-q', 'refs/pull/1/merge');
    expectSampleChange(await runAction(checkout(origin, 'refs/heads/main'), { event }));
  });

  test.each(['origin/main', 'origin/', 'main', 'HEAD^', 'v2'])('with the input base: %s', async (base) => {
    const origin = overtakenPullRequest();
    origin.git('tag', '-am', 'release', 'v2', 'main');
    const event = openPullRequest(origin);
    expectSampleChange(await runAction(checkout(origin, 'refs/pull/1/merge'), { event, inputs: { base } }));
  });

  test('the inputs name any two branches', async () => {
    const origin = overtakenPullRequest();
    const event = openPullRequest(origin);
    const inputs = { base: 'origin/pr', head: 'main' };
    const { report } = await runAction(checkout(origin, 'refs/pull/1/merge'), { event, inputs });
    expect(report.findings).toMatchObject([{ file: 'tests/test_other.py' }]);
  });

  test('a checkout that belongs to another user', async () => {
    const origin = samplePullRequest();
    const event = openPullRequest(origin);
    const workspace = checkout(origin, 'refs/pull/1/merge', { depth: 2 });
    // Git's own switch for such tests, set behind the Action's back. Before 2.38, git took no
    // `safe.directory` from the environment.
    workspace.write({
      '.git/bin/git': '#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_COUNT=0 PATH=$REAL_PATH exec git "$@"\n',
    });
    chmodSync(join(workspace.dir, '.git/bin/git'), 0o755);
    const env = { REAL_PATH: process.env.PATH, PATH: join(workspace.dir, '.git/bin') };
    expect((await workspace.cli(['check'], { env })).stderr).toContain('dubious ownership');
    expectSampleChange(await runAction(workspace, { event, env, inputs: { 'working-directory': 'tests' } }));
  });

  test("a private remote gets the token input, or else the checkout's own credentials", async () => {
    const origin = overtakenPullRequest();
    const event = openPullRequest(origin);
    const server = await privateRemote(origin.dir, 'right');
    const step = (workspace, token) => {
      workspace.git('remote', 'set-url', 'origin', `${server}/.git`);
      return runAction(workspace, { event, env: { GITHUB_SERVER_URL: server }, inputs: { 'github-token': token } });
    };
    const workspace = checkout(origin, 'refs/pull/1/merge');
    expectRefusal(await step(workspace, 'wrong'), /git fetch failed: .*403.*github-token/s);
    expectSampleChange(await step(workspace, 'right'));
    expect(workspace.read('.git/config')).not.toContain('extraheader');

    const persisted = checkout(origin, 'refs/pull/1/merge');
    persisted.git('config', `http.${server}/.extraheader`, `AUTHORIZATION: ${basicCredentials('right')}`);
    expectSampleChange(await step(persisted, 'wrong'));
  });
});

describe.each(['pull_request_target', 'workflow_run'])('%s', (name) => {
  function privileged(options) {
    const origin = overtakenPullRequest();
    const { payload } = openPullRequest(origin);
    const workflow_run = { head_sha: origin.sha('pr'), pull_requests: [] };
    origin.git('branch', '-D', 'pr');
    const event = { name, payload: name === 'workflow_run' ? { workflow_run, repository } : payload };
    return { event, workspace: checkout(origin, 'refs/heads/main', options) };
  }

  test.each([1, 0])('reads the head without checking it out, at depth %i', async (depth) => {
    const { event, workspace } = privileged({ depth });
    expectSampleChange(await runAction(workspace, { event }));
    expect(workspace.read('tests/test_shop.py')).not.toContain('test_single');
    if (depth === 0) expect(workspace.git('rev-parse', '--is-shallow-repository')).toBe('false');
  });

  test('executes nothing', async () => {
    const { event, workspace } = privileged({});
    const marker = join(workspace.dir, 'executed');
    const command = `touch ${marker}`;
    for (const inputs of [{ deep: 'true' }, { command: 'affected', run: 'true' }, { command: 'run' }]) {
      const step = await runAction(workspace, { event, inputs: { ...inputs, 'test-command': command } });
      expectRefusal(step, `refused under ${name}`);
    }
    const cli = await workspace.cli(['check', '--deep', '--test-command', command], {
      env: { GITHUB_EVENT_NAME: name },
    });
    expect(cli).toMatchObject({ status: 2, stderr: expect.stringContaining(`refused under ${name}`) });
    expect(existsSync(marker)).toBe(false);
  });
});

test('merge_group', async () => {
  const origin = samplePullRequest();
  const merge_group = { base_sha: origin.sha('main'), head_sha: origin.sha('pr') };
  const event = { name: 'merge_group', payload: { merge_group } };
  expectSampleChange(await runAction(checkout(origin, 'refs/heads/pr'), { event, inputs: { base: 'origin/' } }));
});

describe('push', () => {
  const push = (origin, branch, more) => {
    const ref = `refs/heads/${branch}`;
    const payload = { ref, after: origin.sha(branch), forced: false, repository, ...more };
    return runAction(checkout(origin, ref), { event: { name: 'push', payload } });
  };

  test('is what came after the earlier tip', async () => {
    const origin = samplePullRequest();
    const before = origin.sha();
    origin.commit({ 'a.md': 'a\n' });
    origin.commit({ 'b.md': 'b\n' });
    expect(changedPaths((await push(origin, 'pr', { before })).report)).toEqual(['a.md', 'b.md']);
  });

  test.each([
    ['a new branch', { before: ZEROS }],
    ['a force push whose earlier tip is gone', { before: '1'.repeat(40), forced: true }],
  ])('%s is compared with the default branch', async (_, payload) => {
    expectSampleChange(await push(overtakenPullRequest(), 'pr', payload));
  });

  test('a force push to the default branch starts where the two histories part', async () => {
    const origin = overtakenPullRequest();
    const before = origin.sha('main');
    origin.git('branch', 'kept');
    origin.git('reset', '-q', '--hard', 'pr');
    expectSampleChange(await push(origin, 'main', { before, forced: true }));
  });

  test.each([
    [{ before: ZEROS }, 'no change to check'],
    [{ before: '1'.repeat(40), forced: true }, 'not our ref'],
    [{ after: ZEROS }, 'deleted refs/heads/main'],
  ])('is not clean where the change cannot be seen: %j', async (payload, cause) => {
    expectRefusal(await push(overtakenPullRequest(), 'main', payload), cause);
  });
});

test('any other event compares with the default branch, and is not clean on that branch itself', async () => {
  const origin = overtakenPullRequest();
  const event = { name: 'workflow_dispatch', payload: { repository } };
  expectSampleChange(await runAction(checkout(origin, 'refs/heads/pr'), { event }));
  expectRefusal(await runAction(checkout(origin, 'refs/heads/main'), { event }), 'no change to check');
});
