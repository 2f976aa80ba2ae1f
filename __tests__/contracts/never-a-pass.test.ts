import { describe, expect, it } from 'vitest';
import { contract, junit, labelled, PASSING, PAY, record, runEnvironment, shop, verify } from './shop.js';

async function expectUnmet(repository, message: RegExp, env = {}) {
  const { status, report, messages } = await verify(repository, env);
  expect(messages).toMatch(message);
  expect([status, report.contract.met]).toEqual([1, false]);
}

describe('never a pass', () => {
  it.each([
    ['no tests', junit({}), 0, /no tests ran/],
    ['a skipped test', junit({ declined: '<skipped/>' }), 0, /PTG017 PAY-17 .*declined was skipped/],
    ['an absent test', junit({ accepted: '' }), 0, /declined is absent/],
    ['a failed test', junit({ declined: '<failure/>' }), 1, /declined failed/],
    ['a flaky test', junit({ declined: '<flakyFailure/>' }), 0, /declined is flaky/],
    ['status 0 with a failure', junit({ declined: '', accepted: '<failure/>' }), 0, /status 0, which contradicts/],
    ['status 3 with no failure', PASSING, 3, /status 3, which contradicts/],
    ['a run that a signal ended', junit({ declined: '', accepted: '<failure/>' }), 137, /partial run/],
    ['a truncated report', PASSING.slice(0, -20), 0, /truncated or malformed/],
  ])('%s', async (_name, report, status, message) => {
    const repository = shop();
    expect((await record(repository, runEnvironment(report, status))).status).toBe(status);
    await expectUnmet(repository, message);
  });

  it('a glob that matches nothing', async () => {
    const repository = shop(contract([{ ...PAY, tests: ['refund.test.js::*'] }]));
    await record(repository, runEnvironment(PASSING));
    await expectUnmet(repository, /refund.test.js::\* matches no test/);
  });

  it('a contract that lies in an ignored path', async () => {
    const repository = shop();
    repository.write({ '.pr-test-guard.yml': 'paths: {ignore: "*.yml"}' });
    const { status, report } = await repository.check(['--contract', 'contract.yml']);
    expect([status, report.suppressed]).toEqual([1, []]);
  });

  it('a missing environment', async () => {
    const repository = shop(contract([PAY], ['linux', 'windows']));
    await record(repository, runEnvironment(PASSING));
    await expectUnmet(repository, /^PTG017 The evidence for windows is missing[^\n]*$/);
  });

  it('a run that reaches its time limit', async () => {
    const repository = shop();
    const { status } = await record(
      repository,
      { ...runEnvironment(PASSING), AFTER: 'sleep 600' },
      'linux',
      '--time-budget',
      '1',
    );
    expect(status).toBe(124);
    await expectUnmet(repository, /partial run/);
  });

  it('evidence for another commit', async () => {
    const repository = shop();
    await record(repository, runEnvironment(PASSING));
    repository.git('commit', '-q', '--allow-empty', '-m', 'later');
    await expectUnmet(repository, /stale: it is for commit/);
  });

  it('evidence for another plan', async () => {
    const repository = shop(contract([PAY]), {
      'contract.yml': contract([{ ...PAY, tests: ['pay.test.js::accepted'] }]),
    });
    await record(repository, { ...runEnvironment(PASSING), ...labelled() });
    await expectUnmet(repository, /stale: it is for another plan/);
  });

  it('a report left from an earlier run, even when the command touches it', async () => {
    const repository = shop();
    repository.write({ 'junit.xml': PASSING });
    await record(repository, { ...runEnvironment(null), AFTER: 'touch junit.xml' });
    await expectUnmet(repository, /no usable results in junit.xml/);
  });

  it('a report that is committed', async () => {
    const repository = shop(contract([PAY]), { 'junit.xml': PASSING });
    await record(repository, runEnvironment(null));
    await expectUnmet(repository, /no usable results in junit.xml/);
    expect(repository.read('junit.xml')).toBe(PASSING);
  });

  it.each([
    ['before the run, and restored by it', { 'notes.txt': 'edited' }, { AFTER: 'git checkout -q notes.txt' }],
    ['by the run', {}, { BEFORE: 'echo edited > notes.txt' }],
    ['out of sight of git', {}, { BEFORE: 'git update-index --assume-unchanged notes.txt; echo edited > notes.txt' }],
  ])('tracked files modified %s', async (_name, files, env) => {
    const repository = shop();
    repository.write(files);
    await record(repository, { ...runEnvironment(PASSING), ...env });
    await expectUnmet(repository, /modified tracked files \(notes.txt\)/);
  });

  it('evidence that was edited', async () => {
    const repository = shop();
    await record(repository, runEnvironment(junit({ declined: '<skipped/>' })));
    repository.write({ 'out/linux.json': repository.read('out/linux.json').replace('"skipped"', '"passed"') });
    await expectUnmet(repository, /altered after the run/);
  });

  it('a failure that a second run does not repeat', async () => {
    const repository = shop();
    await record(repository, runEnvironment(junit({ declined: '<failure/>' }), 1));
    repository.write({ 'out/first.json': repository.read('out/linux.json') });
    await record(repository, runEnvironment(PASSING));
    await expectUnmet(repository, /declined failed/);
  });

  it('a skipped test under the override label and a configuration that hides the rule', async () => {
    const repository = shop(contract([PAY]), { '.pr-test-guard.yml': 'rules: {PTG017: off}\npaths: {ignore: "**"}' });
    await record(repository, { ...runEnvironment(junit({ declined: '<skipped/>' })), ...labelled() });
    await expectUnmet(repository, /was skipped/, labelled());
  });

  it.each([
    ['absent', null, /No evidence file matches/],
    ['truncated', '{"kind": "pr-test-guard-evidence", ', /truncated or malformed/],
    ['of another kind', PASSING, /not an evidence file/],
    ['of a later version', '{"kind": "pr-test-guard-evidence", "schema_version": 2}', /schema_version/],
  ])('an evidence file that is %s is status 2', async (_name, text, message) => {
    const repository = shop();
    repository.write({ 'out/linux.json': text });
    const { status, stderr } = await verify(repository);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});
