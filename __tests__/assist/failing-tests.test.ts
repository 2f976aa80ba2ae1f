import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MODEL_KEY, ModelServer } from '../support/model-server.js';
import { tempDir, writeFiles } from '../support/repository.js';
import { assisted, sharedChange } from './support.js';

const repository = sharedChange();
const ANSWER = { cause: 'Rounding drops a digit.', regression_test: 'def test_digits():\n    assert total([1]) == 1' };

test('triage sends the whole traceback of supplied results, once for tests that fail alike', async () => {
  const failing = (name: string) =>
    `<testcase classname="tests.test_shop" name="${name}"><failure message="assert 1 == 3">shop.py:2: in total\nwith hush-hush-hush</failure></testcase>`;
  const folder = tempDir();
  writeFiles(folder, {
    'junit.xml': `<testsuite name="pytest">${failing('test_total')}${failing('test_empty')}</testsuite>`,
  });
  const model = await ModelServer.start('anthropic', { json: ANSWER });
  const args = ['--test-results', join(folder, 'junit.xml')];
  const { assist } = await assisted(repository, model, 'triage,tests', args, { DB_PASSWORD: 'hush-hush-hush' });
  expect(assist).toMatchObject({
    state: 'ok',
    reason: 'tests: It needs deep mode.',
    triage: [{ test: 'tests.test_shop::test_total', ...ANSWER }],
  });
  expect(model.sent).toContain('shop.py:2: in total\\nwith [secret]');
});

test('affected --run keeps its status, and hides the key from the tests only with --assist', async () => {
  const model = await ModelServer.start('openai', { json: ANSWER });
  const command = 'echo "seen:$OPENAI_API_KEY:$COPY:$ANTHROPIC_API_KEY."; exit 3';
  const env = { ...model.env, COPY: `Bearer ${MODEL_KEY}`, ANTHROPIC_API_KEY: 'other' };
  const run = (...args: string[]) =>
    repository.cli(['affected', '--base', 'main', '--run', '--test-command', command, ...args], { env });

  const { status, stdout, stderr } = await run(...model.flags('triage'), '--format', 'json');
  expect([status, JSON.parse(stdout).assist.triage]).toEqual([3, [{ test: 'The test command', ...ANSWER }]]);
  expect(stderr).toContain('seen:::.');
  expect(model.sent).toContain('seen:::.');
  expect((await run(...model.flags('triage'))).stdout).toContain('Likely cause: Rounding drops a digit.');
  expect((await run()).stderr).toContain(`seen:${MODEL_KEY}:`);
});
