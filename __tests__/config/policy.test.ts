import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadPolicy } from '../../src/config/index.js';
import { staticOptions } from '../../src/model/options.js';
import { labelled } from '../report/support.js';
import { compare } from '../support/in-process.js';
import { pullRequest, type Repository, tempDir } from '../support/repository.js';

const FILE = '.pr-test-guard.yml';
const STRICT = 'rules: {PTG004: error}\n';
const LAX = 'rules: {PTG004: off}\n';
const AS_ACTION = { configFrom: 'base', configOnDisk: false } as const;

function policyOf(repository: Repository, options = {}) {
  const cwd = repository.dir;
  return loadPolicy(compare({ cwd, base: 'main' }), { ...staticOptions(cwd, () => {}), ...options });
}

describe('levels', () => {
  test('fail_on and the flag add up, and off wins', async () => {
    const repository = pullRequest({ [FILE]: 'rules: {PTG003: off}\npolicy: {fail_on: PTG001}' }, {});
    const policy = await policyOf(repository, { failOn: ['test-weakened', 'ptg003'] });
    const levels = ['PTG001', 'PTG002', 'PTG003', 'PTG004', 'PTG017'].map(policy.levelOf);
    expect(levels).toEqual(['error', 'warn', 'off', 'error', 'error']);
    expect(policy.notes).toEqual(['PTG003 cannot fail the check: `off` wins over fail-on.']);
  });

  test('triage checks are off until enabled, which is said to one who asks for an error', async () => {
    const repository = pullRequest({}, {});
    const disabled = await policyOf(repository, { failOn: ['secret-leak'] });
    expect([disabled.levelOf('PTG116'), disabled.notes]).toEqual([
      'off',
      ['PTG116 cannot fail the check: triage is not enabled.'],
    ]);
    repository.write({ [FILE]: 'triage: {enabled: true}' });
    expect((await policyOf(repository)).levelOf('PTG116')).toBe('warn');
  });

  test('an unknown rule in the flag is refused', async () => {
    await expect(policyOf(pullRequest({}, {}), { failOn: ['PTG04'] })).rejects.toThrow('did you mean "PTG004"');
  });

  test('the label excuses all but a failed run and an unmet contract', async () => {
    const policy = await policyOf(pullRequest({}, {}), labelled('PTG:Approved'));
    expect(['PTG004', 'PTG014', 'PTG017'].map(policy.excuses)).toEqual([true, false, false]);
    expect(policy.notes[0]).toContain('ptg:approved');
  });
});

describe('from the head', () => {
  test('the first of the usual names is read, from disk', async () => {
    const repository = pullRequest({ '.pr-test-guard.toml': 'not toml', [FILE]: LAX }, {});
    repository.write({ [FILE]: STRICT });
    expect((await policyOf(repository)).levelOf('PTG004')).toBe('error');
    expect((await policyOf(repository, { config: false })).levelOf('PTG004')).toBe('warn');
  });

  test('a named file is relative to the current folder, and must exist', async () => {
    const repository = pullRequest({ 'ci/ptg.yml': STRICT }, {});
    const cwd = join(repository.dir, 'ci');
    expect((await policyOf(repository, { cwd, config: 'ptg.yml' })).source).toBe('ci/ptg.yml');
    await expect(policyOf(repository, { config: 'ptg.yml' })).rejects.toThrow('ptg.yml does not exist');
    await expect(policyOf(repository, { config: 'ci' })).rejects.toThrow('not a file');
  });
});

describe('from the base', () => {
  test.each([
    ['relaxes it', { [FILE]: LAX }],
    ['deletes it', { [FILE]: null }],
    ['replaces it by another name', { [FILE]: null, '.pr-test-guard.json': '{"rules": {"PTG004": "off"}}' }],
  ])('it holds when the head %s', async (_, head) => {
    const policy = await policyOf(pullRequest({ [FILE]: STRICT }, head), AS_ACTION);
    expect(policy.levelOf('PTG004')).toBe('error');
    expect(policy.edit?.before.rules.PTG004).toBe('error');
    expect(policy.edit?.after.rules.PTG004).not.toBe('error');
  });

  test('it is the tip of the base that counts, and an edit there is not the change’s', async () => {
    const repository = pullRequest({ [FILE]: LAX }, { 'a.py': '' });
    repository.git('checkout', '-q', 'main');
    repository.commit({ [FILE]: STRICT });
    repository.git('checkout', '-q', 'pr');
    const policy = await policyOf(repository, AS_ACTION);
    expect([policy.levelOf('PTG004'), policy.edit]).toEqual(['error', null]);
  });

  test('the head is validated all the same', async () => {
    const repository = pullRequest({ [FILE]: STRICT }, { [FILE]: 'rulez: {}' });
    await expect(policyOf(repository, AS_ACTION)).rejects.toThrow('rulez');
  });

  test.each([
    ['has none', {}, 'The base has no configuration'],
    ['has a broken one', { [FILE]: 'rulez: {}' }, 'is not valid'],
  ])('the head’s is used where the base %s', async (_, base, note) => {
    const policy = await policyOf(pullRequest(base, { [FILE]: LAX }), AS_ACTION);
    expect([policy.levelOf('PTG004'), policy.notes]).toEqual(['off', [expect.stringContaining(note)]]);
  });

  test('the head’s own cannot lower or hide a rule that the workflow names', async () => {
    const own = `rules: {PTG003: off, PTG004: off}
policy: {override_label: bug}
paths: {ignore: ["**"], tests: {exclude: ["**"]}}`;
    const options = { ...AS_ACTION, ...labelled('bug'), failOn: ['PTG004'] };
    const policy = await policyOf(pullRequest({}, { [FILE]: own }), options);
    expect([policy.levelOf('PTG004'), policy.ignores('a.py', 'PTG004'), policy.overridden]).toEqual([
      'error',
      false,
      false,
    ]);
    expect(policy.config.paths.tests.exclude).toEqual([]);
    expect([policy.levelOf('PTG003'), policy.ignores('a.py', 'PTG001')]).toEqual(['off', true]);
  });

  test('the head’s own cannot switch off a contract', async () => {
    const repository = pullRequest({}, { [FILE]: 'rules: {PTG017: off}' });
    expect((await policyOf(repository, { ...AS_ACTION, contract: 'contract.yml' })).levelOf('PTG017')).toBe('error');
  });

  test('a file that git does not track is read from disk, and trusted', async () => {
    const repository = pullRequest({}, {});
    repository.write({ [FILE]: LAX });
    const policy = await policyOf(repository, { ...AS_ACTION, failOn: ['PTG004'] });
    expect(policy.levelOf('PTG004')).toBe('off');
  });

  test('a link that the head adds does not pass for an untracked file', async () => {
    const repository = pullRequest({ '.pr-test-guard.yaml': STRICT }, { 'lax.yml': LAX });
    symlinkSync('lax.yml', join(repository.dir, FILE));
    repository.commit({});
    expect((await policyOf(repository, AS_ACTION)).levelOf('PTG004')).toBe('error');
  });

  test('an absolute path through a linked folder is still the tracked file', async () => {
    const repository = pullRequest({ 'ptg.yml': STRICT }, { 'ptg.yml': LAX });
    const link = join(tempDir(), 'workspace');
    symlinkSync(repository.dir, link);
    const policy = await policyOf(repository, { ...AS_ACTION, config: join(link, 'ptg.yml') });
    expect(policy.levelOf('PTG004')).toBe('error');
  });
});
