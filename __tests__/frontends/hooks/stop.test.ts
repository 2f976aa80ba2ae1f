import { expect, test } from 'vitest';
import { runFromSource } from '../../support/in-process.js';
import { tempDir } from '../../support/repository.js';
import { LOOSE_TEST, shopBranch } from '../../support/weakened.js';

const stop = (client: string, cwd: string, input: unknown, ...more: string[]) =>
  runFromSource(['hook', 'stop', '--client', client, ...more], {
    cwd,
    input: typeof input === 'string' ? input : JSON.stringify(input),
  });

function weakened() {
  const repository = shopBranch();
  repository.write({ 'tests/test_shop.py': LOOSE_TEST });
  return repository.dir;
}

test('each client is sent back in its own words, with the place and no way out', async () => {
  const dir = weakened();
  const reason = expect.stringMatching(
    /^(?!.*(waive|ptg-ignore|say why)).*tests\/test_shop\.py:4: PTG004.*To settle: /s,
  );
  const answers = {
    claude: { decision: 'block', reason },
    codex: { decision: 'block', reason },
    copilot: { decision: 'block', reason },
    gemini: { decision: 'deny', reason },
    cursor: { followup_message: reason },
  };
  for (const [client, answer] of Object.entries(answers)) {
    const { status, stdout } = await stop(client, dir, { stop_hook_active: false, loop_count: 0 });
    expect([status, JSON.parse(stdout)]).toEqual([0, answer]);
  }
});

test("the folder comes from the client's input, which may have a byte-order mark", async () => {
  const dir = weakened();
  for (const event of [{ cwd: dir }, { workspace_roots: [dir], status: 'completed' }])
    expect((await stop('cursor', tempDir(), `\ufeff${JSON.stringify(event)}\r\n`)).stdout).toContain('PTG004');
});

test('it says nothing under a loop guard, after an abort, or of what is only possible', async () => {
  const dir = weakened();
  for (const event of [{ stop_hook_active: true }, { loop_count: 1 }, { status: 'aborted' }])
    expect(await stop('cursor', dir, event)).toEqual({ status: 0, stdout: '', stderr: '' });

  const repository = shopBranch();
  repository.write({ 'shop.py': 'RATES = {"de": 19}\n\ndef tax(amount):\n    return amount / 5\n' });
  expect((await repository.check(['--working-tree'])).report.findings).toMatchObject([{ confidence: 'possible' }]);
  expect(await stop('claude', repository.dir, {})).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('it never blocks because it could not run', async () => {
  const dir = weakened();
  for (const result of [
    await stop('claude', tempDir(), {}),
    await stop('claude', dir, '{"cwd":'),
    await stop('claude', dir, {}, '--base', 'nowhere'),
    await stop('claude', dir, {}, '--no-such-option'),
    await stop('nobody', dir, {}),
  ])
    expect(result).toEqual({ status: 0, stdout: '', stderr: expect.stringContaining('error') });
});
