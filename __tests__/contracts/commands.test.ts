import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PROJECT } from '../support/process.js';
import { pullRequest } from '../support/repository.js';
import { checkout, openPullRequest, runAction } from '../support/runner.js';
import { contract, junit, labelled, PASSING, PAY, plan, record, runEnvironment, shop, TESTS, verify } from './shop.js';

const ALL = { ...PAY, tests: ['*.test.js::*'] };

describe('plan', () => {
  it('keeps what the base requires, and adds what the head does', async () => {
    const repository = shop(contract([PAY]), {
      'contract.yml': contract([{ id: 'PAY-18', tests: 'pay.test.js::accepted' }]),
    });
    expect((await plan(repository)).tests).toEqual(['pay.test.js::declined', 'pay.test.js::accepted']);
    expect((await plan(repository, labelled())).tests).toEqual(['pay.test.js::accepted']);
  });

  it("keeps the base's command", async () => {
    const repository = shop(contract([PAY]), { 'contract.yml': contract([PAY]).replace('eval', 'true; eval') });
    expect((await plan(repository)).frozen.environments[0].command).toMatch(/^eval/);
  });

  it('applies a requirement only when its files change', async () => {
    const repository = shop(
      contract([
        { ...PAY, when: 'src/**' },
        { id: 'DOC-1', when: 'docs/**', tests: 'pay.test.js' },
      ]),
    );
    expect((await plan(repository)).tests).toEqual(['pay.test.js::declined']);
  });

  it('has one digest for one commit', async () => {
    const repository = shop();
    const digest = async () => (await plan(repository)).frozen.digest;
    const first = await digest();
    expect(await digest()).toBe(first);
    repository.commit({});
    expect(await digest()).not.toBe(first);
  });

  it.each([
    [contract([{ ...PAY, environments: ['linx'] }]), /requirements\[0\].environments.*did you mean "linux"/],
    [contract([{ ...PAY, test: [] }]), /did you mean "tests"/],
    [contract([PAY, PAY]), /id of an earlier requirement/],
    [contract([{ ...PAY, tests: [] }]), /PAY-17 .* names no tests/],
    [contract([]), /has no requirements/],
  ])('refuses a bad contract (%#)', async (text, message) => {
    const { status, stderr } = await plan(shop(text));
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});

describe('run and verify', () => {
  it('give a table of a contract that is met, as check does', async () => {
    const repository = shop(contract([PAY], ['linux', 'windows']));
    for (const name of ['linux', 'windows']) await record(repository, runEnvironment(PASSING), name);
    const { status, report } = await verify(repository);
    expect(status).toBe(0);
    expect(report.contract.rows.map(Object.values)).toEqual(
      ['linux', 'windows'].map((name) => [PAY.id, PAY.title, 'pay.test.js::declined', name, 'passed']),
    );
    const checked = await repository.check(['--contract', 'contract.yml', '--evidence', 'out/*.json']);
    expect(checked.report.contract).toEqual(report.contract);
  });

  it('still require a test that the change deletes from under a glob, until the label approves it', async () => {
    const repository = shop(contract([ALL]), { 'pay.test.js': TESTS.split('\n')[0] });
    const env = runEnvironment(junit({ declined: '' }));
    await record(repository, env);
    expect((await verify(repository)).messages).toMatch(
      /PTG017 .*accepted is absent.*\nPTG013 .*no longer needs pay.test.js::accepted/,
    );
    await record(repository, { ...env, ...labelled() });
    expect((await verify(repository, labelled())).status).toBe(0);
  });

  it('name the nearest environment, and refuse a privileged event', async () => {
    const repository = shop();
    expect((await record(repository, {}, 'linx')).stderr).toMatch(/did you mean "linux"/);
    const refused = await record(repository, { GITHUB_EVENT_NAME: 'pull_request_target' });
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/refused under pull_request_target/)]);
  });

  it('follow a real Vitest run', async () => {
    const command = `node "${join(PROJECT, 'node_modules/vitest/vitest.mjs')}" run --globals --reporter=junit --outputFile=junit.xml`;
    const text = JSON.stringify({ environments: { linux: { command, results: 'junit.xml' } }, requirements: [ALL] });
    const tests = `describe('pay', () => {
      it.each([1, 2])('takes %i', (n) => expect(n).toBeGreaterThan(0));
      it.skip('refunds', () => {});
    });`;
    const repository = pullRequest({ 'contract.yml': text, 'pay.test.js': tests }, {});
    await record(repository, {});
    expect((await verify(repository)).report.contract.rows.map(({ test, outcome }) => [test, outcome])).toEqual([
      ['pay.test.js::pay::refunds', 'skipped'],
      ['pay.test.js::pay::takes %i', 'passed'],
    ]);
  });

  it('work as steps of the Action, in shallow checkouts of their own', async () => {
    const origin = shop();
    const event = openPullRequest(origin);
    const [first, second] = [checkout(origin, 'refs/pull/1/merge'), checkout(origin, 'refs/pull/1/merge')];
    const inputs = { command: 'run', contract: 'contract.yml', environment: 'linux', 'evidence-output': 'linux.json' };
    const ran = await runAction(first, { event, inputs, env: runEnvironment(PASSING) });
    expect([ran.status, ran.outputs['report-path']]).toEqual([0, 'linux.json']);
    second.write({ 'linux.json': first.read('linux.json') });
    const verified = await runAction(second, {
      event,
      inputs: { command: 'verify', contract: 'contract.yml', evidence: 'linux.json' },
    });
    expect([verified.status, verified.report.contract.met]).toEqual([0, true]);
    expect(verified.summary).toContain('| Requirement | Test | Environment | Outcome |');
  });
});
