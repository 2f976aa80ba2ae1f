import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { admit } from '../../src/assist/admission.js';
import { toAssistOptions } from '../../src/frontends/shared/assist-settings.js';
import { staticOptions } from '../../src/model/options.js';
import { compare } from '../support/in-process.js';
import { ModelServer, NO_MODEL_ENV } from '../support/model-server.js';
import { pullRequest, tempDir } from '../support/repository.js';
import { assisted, BASE, CLAIMS, configured, HEAD, pullRequestEnv, sharedChange } from './support.js';

const repository = sharedChange();
const FORK = { head: { repo: { full_name: 'guest/shop' } }, base: { repo: { full_name: 'org/shop' } } };

test('nothing is sent without --assist, whatever else is set', async () => {
  const model = await ModelServer.start('openai', CLAIMS);
  const { report } = await repository.check(model.flags('claims').slice(2), { env: model.env });
  expect([report.assist, model.requests]).toEqual([null, []]);
});

test.each<[string, string[], () => object]>([
  ['is a draft', [], () => pullRequestEnv({ draft: true })],
  ['from a fork', [], () => ({ ...pullRequestEnv(FORK), OPENAI_API_KEY: '' })],
  ['org/shop is not among', ['--assist-repositories', 'org/web,other/*'], () => ({ GITHUB_REPOSITORY: 'org/shop' })],
  ['no origin', ['--assist-repositories', 'org/*'], () => ({})],
  ['needs prices', ['--assist-max-cost', '1'], () => ({})],
  ['needs a file', ['--assist-daily-tokens', '9000'], () => ({})],
  ['part of the repository', ['--assist-ledger', 'shop.py'], () => ({})],
  ["run's limit of 0 tokens", ['--assist-max-tokens', '0'], () => ({})],
])('skipped, with the verdict unchanged: %s', async (reason, args, env) => {
  const model = await ModelServer.start('openai', CLAIMS);
  const { assist, report } = await assisted(repository, model, 'claims,review', args, { ...env() });
  expect(assist).toMatchObject({ state: 'skipped', reason: expect.stringContaining(reason) });
  expect([model.requests, report.verdict.level]).toEqual([[], 'no-flags']);
});

test("a provider's own server is not asked without a key", async () => {
  const assist = toAssistOptions({ assist: ['Claims'] }, '--', '.', { OPENAI_MODEL: 'sample' });
  const admission = admit(
    compare({ cwd: repository.dir, base: 'main' }),
    staticOptions(repository.dir, String),
    assist,
  );
  await expect(admission).rejects.toThrow('There is no key in OPENAI_API_KEY');
});

test('the limits of a run shorten an answer, and stop the next request', async () => {
  const model = await ModelServer.start('openai', CLAIMS);
  const args = ['--model-prices', '0/1000', '--assist-max-cost', '0.07', '--assist-repositories', 'ORG/*'];
  const { assist } = await assisted(repository, model, 'claims,review', args, { GITHUB_REPOSITORY: 'org/shop' });
  expect(model.requests.map(({ body }) => body.max_tokens)).toEqual([70]);
  expect(assist).toMatchObject({ state: 'partial', reason: expect.stringContaining('cost limit of 0.07') });
});

test("the ledger counts today's runs, and a file that is no ledger is left alone", async () => {
  const model = await ModelServer.start('openai', CLAIMS);
  const ledger = join(tempDir(), 'ledger.jsonl');
  const args = ['--assist-ledger', ledger, ...configured({ daily_cost: 0.1, prices: { input: 0, output: 1000 } })];
  const run = async () => (await assisted(repository, model, 'claims', args)).assist;
  writeFileSync(ledger, '\ufeff{"day":"2020-01-01","tokens":5,"cost":99}\r\n\r\n');
  expect([(await run()).state, (await run()).state]).toEqual(['ok', 'ok']);
  expect(await run()).toMatchObject({ state: 'skipped', reason: expect.stringContaining('daily cost limit of 0.1') });
  const entries = readFileSync(ledger, 'utf8').trim().split('\n');
  expect(entries.map((line) => JSON.parse(line).tokens)).toEqual([120, 120]);

  writeFileSync(ledger, 'a shopping list');
  expect((await run()).reason).toContain('Line 1 of the ledger');
  expect([readFileSync(ledger, 'utf8'), model.requests.length]).toEqual(['a shopping list', 2]);
});

test("the base's limits hold against the head's, and no file names a server or a key", async () => {
  const model = await ModelServer.start('openai', CLAIMS);
  const config = (text: string) => ({ '.pr-test-guard.yml': `assist: {${text}}\n` });
  const changed = pullRequest({ ...BASE, ...config('max_tokens: 10') }, { ...HEAD, ...config('max_tokens: 99999') });
  expect((await assisted(changed, model, 'claims')).assist.reason).toContain('limit of 10 tokens');
  changed.write(config(`url: "${model.url}"`));
  const { status, stderr } = await changed.check(model.flags('claims'), { env: model.env });
  expect([status, stderr, model.requests]).toEqual([2, expect.stringContaining('assist.url'), []]);
});

test.each([
  [['--assist', 'claim'], 'one of: claims, review, triage, tests'],
  [['--assist', 'claims'], '--assist needs --model'],
  [['--assist', 'claims', '--model', 'sample'], 'openai/NAME'],
  [['--assist', 'claims', '--model', 'openai/a', '--model-url', 'http://me:hunter2@127.0.0.1/v1'], 'without a user'],
])('%j is refused', async (args, message) => {
  const { status, stderr } = await repository.check(args, { env: NO_MODEL_ENV });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('hunter2');
});
