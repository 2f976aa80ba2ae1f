import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runFromSource } from '../support/in-process.js';
import { pullRequest, type Repository, tempDir, writeFiles } from '../support/repository.js';
import { deep } from '../support/runnable-samples.js';

const COMMAND = 'python3 -m unittest';

/** A function for each total; its test notices a moved boundary only at 50, and the change at all only from 50 up. */
function change(totals: number[]) {
  const module = (body: string) => totals.map((_, n) => `def fee${n}(total):\n${body}    return 5\n`).join('\n');
  const tests = totals.map(
    (total, n) => `    def test_${n}(self):\n        self.assertEqual(fees.fee${n}(${total}), ${total < 50 ? 5 : 0})\n`,
  );
  return pullRequest(
    { 'fees.py': module('') },
    {
      'fees.py': module('    if total >= 50:\n        return 0\n'),
      'test_fees.py': `import unittest\nimport fees\n\nclass Fees(unittest.TestCase):\n${tests.join('\n')}`,
    },
  );
}

async function shards(repository: Repository, count: number, args: string[] = [], command = COMMAND) {
  const folder = tempDir();
  const files = Array.from({ length: count }, (_, index) => join(folder, `${index + 1}.json`));
  for (const [index, file] of files.entries()) {
    await deep(repository, command, [...args, '--shard', `${index + 1}/${count}`, '--json-output', file]);
  }
  return files;
}

test.each([{ totals: [10, 50], count: 3, args: ['--fail-on', 'PTG006'] }])(
  '$count shards of $totals merge to the very report of one run with as many jobs',
  async ({ totals, count, args }) => {
    const repository = change(totals);
    const whole = await deep(repository, COMMAND, [...args, '--jobs', String(count)]);
    const merged = await runFromSource([
      'merge',
      '--format',
      'json',
      ...(await shards(repository, count, args)).reverse(),
    ]);
    expect(whole.report.probes.applied).toBeGreaterThan(0);
    expect(JSON.parse(merged.stdout)).toEqual(whole.report);
    expect([merged.status, merged.stdout]).toEqual([whole.status, whole.stdout]);
  },
);

test('merge refuses reports that do not make up one run', async () => {
  const repository = change([80]);
  const halves = (...args: string[]) => shards(repository, 2, args, 'true');
  const [first, second] = await halves();
  const [again] = await halves();
  const [, fewer] = await halves('--max-probes', '0');
  const folder = tempDir();
  writeFiles(folder, { 'static.json': (await repository.check()).stdout, 'cut.json': '{"tool":', 'other.json': '[]' });
  repository.commit({ 'notes.txt': 'a later commit' });
  const [, later] = await halves();

  for (const [files, message] of [
    [[second], 'Shard 1/2 is missing'],
    [[first, second, again], 'are both shard 1/2'],
    [[first, later], 'another head commit'],
    [[first, fewer], 'another choice of probes'],
    [[first, 'static.json'], 'not the report of a shard'],
    [[first, 'cut.json'], 'truncated or malformed'],
    [[first, 'other.json'], 'no JSON report'],
    [[first, 'absent.json'], 'No JSON report matches'],
  ] as const) {
    const { status, stderr } = await runFromSource(['merge', ...files], { cwd: folder });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});
