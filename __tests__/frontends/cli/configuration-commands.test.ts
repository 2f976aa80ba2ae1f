import { expect, test } from 'vitest';
import { defaultConfig } from '../../../src/config/defaults.js';
import { RULES } from '../../../src/rules/index.js';
import { runFromSource } from '../../support/in-process.js';
import { emptyRepository, tempDir, writeFiles } from '../../support/repository.js';

test('validate-config needs no repository, and fills in every default', async () => {
  const { status, stdout } = await runFromSource(['validate-config', '--format', 'json'], { cwd: tempDir() });
  expect([status, JSON.parse(stdout)]).toEqual([0, { schema_version: 1, source: null, ...defaultConfig() }]);
});

test('validate-config finds the root from a folder, and its text is a configuration', async () => {
  const repository = emptyRepository();
  repository.write({
    '.pr-test-guard.toml': '[paths]\nignore = "**/*.pb.py"\n[rules]\nPTG001 = false',
    'src/a.py': '',
  });
  repository.write({ 'copy.yml': (await repository.cli(['validate-config'], { cwd: 'src' })).stdout });
  const copy = await repository.cli(['validate-config', '--config', 'copy.yml', '--format=json']);
  expect(JSON.parse(copy.stdout)).toMatchObject({
    source: 'copy.yml',
    rules: { PTG001: 'off' },
    paths: { ignore: ['**/*.pb.py'] },
  });
});

test('validate-config refuses a bad file with status 2', async () => {
  const cwd = tempDir();
  writeFiles(cwd, { '.pr-test-guard.yml': 'paths:\n  ignor: []\n' });
  const { status, stdout, stderr } = await runFromSource(['validate-config'], { cwd });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('paths.ignor: unknown field; did you mean "ignore"?');
});

test('rules lists every rule', async () => {
  const ids = RULES.map((rule) => rule.id);
  expect((await runFromSource(['rules'])).stdout.match(/(?<=^ {2})PTG\d+/gm)?.sort()).toEqual(ids);
  const { rules } = JSON.parse((await runFromSource(['rules', '--format', 'json'])).stdout);
  expect(rules.map((rule: { id: string }) => rule.id)).toEqual(ids);
});

test('explain takes an id or a name, and suggests one', async () => {
  const { stdout } = await runFromSource(['explain', 'uncovered-change']);
  expect(stdout).toMatch(/^PTG002 uncovered-change\n.*Fires when.*Why it matters.*Example.*Stays quiet for/s);
  expect(await runFromSource(['explain', 'ptg2'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "PTG002"?'),
  });
});
