import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { pullRequest, tempDir } from '../../support/repository.js';
import { connect } from './connect.js';

const fee = (body: string) => `exports.fee = function (total) {\n  ${body}\n};\n`;
const tests = (...checks: string[]) =>
  `const { test } = require('node:test');\nconst assert = require('node:assert');\nconst { fee } = require('./fee.js');\n` +
  checks.map((check) => `test('${check}', () => assert.equal(${check}));\n`).join('');

function freeShipping() {
  const repository = pullRequest({ 'fee.js': fee('return 5;'), 'fee.test.js': tests('fee(1), 5') }, {});
  repository.write({ 'fee.js': fee('return total >= 50 ? 0 : 5;'), 'fee.test.js': tests('fee(1), 5', 'fee(99), 0') });
  return repository;
}

test('prove shows a survivor with progress, and a retry sees the new test kill it', async () => {
  const repository = freeShipping();
  const { call } = await connect(repository.dir, ['--test-command', 'node --test']);
  expect(await call('prove', { retry_survivors: true })).toMatchObject({
    isError: true,
    text: expect.stringContaining('no survivors'),
  });
  expect(await call('prove', { test_command: 'true' })).toMatchObject({ isError: true });

  const onprogress = vi.fn();
  const first = await call('prove', {}, { onprogress });
  expect(first.data).toMatchObject({ survived: 1, findings: [{ rule_id: 'PTG006', file: 'fee.js', line: 2 }] });
  expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ total: expect.any(Number) }));

  repository.write({ 'fee.test.js': tests('fee(1), 5', 'fee(99), 0', 'fee(50), 0') });
  expect((await call('prove', { retry_survivors: true })).data).toMatchObject({ caught: 1, survived: 0, findings: [] });
});

test('a cancelled prove leaves no process or folder, and a check is answered meanwhile', async () => {
  const [temporary, marks] = [tempDir(), tempDir()];
  const mark = join(marks, 'pid');
  const command = `sleep 600 & echo $! > ${mark}.new; mv ${mark}.new ${mark}; wait`;
  const { call } = await connect(freeShipping().dir, ['--test-command', command], { TMPDIR: temporary });
  const cancel = new AbortController();
  const proving = call('prove', {}, { signal: cancel.signal }).catch((error) => error);
  await vi.waitUntil(() => existsSync(mark), 60_000);
  expect((await call('check')).isError).toBe(false);
  expect(readdirSync(temporary)).not.toEqual([]);

  cancel.abort();
  expect(await proving).toBeInstanceOf(Error);
  await vi.waitFor(() => {
    expect(readdirSync(temporary)).toEqual([]);
    expect(() => process.kill(Number(readFileSync(mark, 'utf8')), 0)).toThrow('ESRCH');
  }, 30_000);
  expect((await call('check')).isError).toBe(false);
});
