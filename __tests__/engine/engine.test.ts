import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Engine } from '../../src/engine/index.js';
import { language as javascript } from '../../src/languages/javascript/language.js';
import { BoundedCache } from '../../src/model/bounded-cache.js';
import { staticOptions } from '../../src/model/options.js';
import { type Env, isolatedEnv } from '../support/process.js';
import { type Files, pullRequest, type Repository, tempDir } from '../support/repository.js';
import { shipping, stateOf } from '../support/runnable-samples.js';
import { TESTS, WEAK_TEST } from '../support/sample.js';

const PATIENTLY = { timeout: 60_000 };

const engineOn = ({ dir }: Repository, env: Env = {}) => new Engine({ cwd: dir, env: isolatedEnv(env) });
const request = ({ dir }: Repository, options = {}) => ({
  base: 'main',
  options: { ...staticOptions(dir, () => {}), ...options },
});
const deep = (repository: Repository, testCommand: string) =>
  request(repository, { deep: { testCommand, maxProbes: 1, jobs: 1, timeBudgetSeconds: null, shard: null } });

describe('calls that overlap', () => {
  test('each keeps its scratch tree, and an aborted one leaves nothing', async () => {
    const [repository, temporary, marks] = [shipping(50), tempDir(), tempDir()];
    const before = stateOf(repository);
    const engine = engineOn(repository, { TMPDIR: temporary, MARKS: marks });
    const controller = new AbortController();
    const waiting = engine.check(
      deep(repository, 'echo $$ > $MARKS/new; mv $MARKS/new $MARKS/pid; exec sleep 600'),
      controller.signal,
    );
    await expect.poll(() => existsSync(join(marks, 'pid')), PATIENTLY).toBe(true);
    const areas = readdirSync(temporary);
    expect(areas).toHaveLength(1);

    const { report } = await engine.check(deep(repository, 'test -f shipping.py'));
    expect(report.probes).toMatchObject({ baseline_passed: true, results: [{ file: 'shipping.py' }] });
    expect(readdirSync(temporary)).toEqual(areas);

    controller.abort(new Error('no longer wanted'));
    await expect(waiting).rejects.toThrow('no longer wanted');
    expect([stateOf(repository), readdirSync(temporary)]).toEqual([before, []]);
    expect(() => process.kill(Number(readFileSync(join(marks, 'pid'), 'utf8')), 0)).toThrow('ESRCH');
  });

  test('two engines keep their variables apart', async () => {
    const repository = shipping(50);
    const running = ['3', '4'].map((STATUS) =>
      engineOn(repository, { STATUS }).affected({ ...request(repository), testCommand: 'exit $STATUS' }),
    );
    expect((await Promise.all(running)).map(({ exitStatus }) => exitStatus)).toEqual([3, 4]);
  });

  test('a static check and a replay can be aborted', async () => {
    const repository = shipping(50);
    const [engine, controller] = [engineOn(repository), new AbortController()];
    const history = { range: 'main..pr', maxCommits: 1, verdicts: [], draftVerdicts: null };
    const calls = [
      engine.check(request(repository), controller.signal),
      engine.replay({ ...request(repository).options, ...history }, controller.signal),
    ];
    controller.abort('enough');
    expect(await Promise.allSettled(calls)).toEqual(Array(2).fill({ status: 'rejected', reason: 'enough' }));
  });
});

describe('a repeated check', () => {
  const SHOP = 'def total(prices):\n    return sum(prices)\n';

  test('parses only the file that was edited', async () => {
    const fee = (amount: number) => `export function fee() {\n  return ${amount};\n}\n`;
    const tests = "import { fee } from './fee.js';\ntest('fee', () => expect(fee()).toBe(2));\n";
    const repository = pullRequest(
      { 'package.json': '{}', 'fee.js': fee(1) },
      { 'fee.js': fee(2), 'fee.test.js': tests },
    );
    const engine = engineOn(repository);
    const parse = vi.spyOn(javascript, 'parse');
    onTestFinished(() => parse.mockRestore());
    const parsedAfter = async (edit: Files) => {
      repository.write(edit);
      parse.mockClear();
      await engine.check({ ...request(repository), uncommitted: 'working-tree' });
      return parse.mock.calls.map(([path]) => path).sort();
    };
    expect(await parsedAfter({})).toEqual(['fee.js', 'fee.js', 'fee.test.js']);
    expect(await parsedAfter({})).toEqual([]);
    expect(await parsedAfter({ 'fee.js': fee(3) })).toEqual(['fee.js']);
  });

  test('follows the settings that the facts depend on', async () => {
    const more = `
def test_other():
    ponder(total([5]))
    assert total([6]) is not None

def check_one():
    assert total([1]) is not None
`;
    const repository = pullRequest(
      {
        'shop.py': `${SHOP}\ndef ponder(amount):\n    pass\n`,
        'tests/test_shop.py': TESTS,
        'pytest.ini': '[pytest]\n',
      },
      { 'tests/test_shop.py': `from shop import ponder\n${TESTS}${WEAK_TEST}${more}` },
    );
    const engine = engineOn(repository);
    const current = { ...request(repository), uncommitted: 'working-tree' };
    const lines: (number | null)[][] = [];
    for (const edit of [
      {},
      { 'pytest.ini': '[pytest]\npython_functions = test_* check_*\n' },
      { '.pr-test-guard.yml': 'assertions:\n  functions: [ponder]\n' },
      { 'tests/test_shop.py': TESTS },
    ]) {
      repository.write(edit);
      const { report } = await engine.check(current);
      expect(report).toEqual((await engineOn(repository).check(current)).report);
      lines.push(report.findings.filter(({ rule_id }) => rule_id === 'PTG003').map(({ line }) => line));
    }
    expect(lines).toEqual([[14, 18], [14, 18, 21], [14, 21], []]);
  });
});

test('a cache forgets what was used longest ago, and keeps nothing larger than itself', () => {
  const cache = new BoundedCache<number>(4);
  cache.set('a', 1, 2);
  cache.set('b', 2, 2);
  cache.get('a');
  cache.set('c', 3, 2);
  cache.set('d', 4, 5);
  expect([...'abcd'].map((key) => cache.get(key))).toEqual([1, undefined, 3, undefined]);
});
