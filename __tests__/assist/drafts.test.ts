import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ModelServer } from '../support/model-server.js';
import { pullRequest } from '../support/repository.js';
import { deep, NEW_JS_FEE, OLD_JS_FEE } from '../support/runnable-samples.js';
import { configured } from './support.js';

const testOf = (check: string) =>
  `const assert = require('node:assert');\nconst { test } = require('node:test');\nconst { fee } = require('../fee.js');\n\ntest('fee', () => {\n  ${check};\n});\n`;
const EXPORT = 'module.exports = { fee };\n';

test('only a draft that the rules accept, that passes and that kills its survivor is shown', async () => {
  const repository = pullRequest(
    { 'fee.js': OLD_JS_FEE + EXPORT },
    { 'fee.js': NEW_JS_FEE + EXPORT, 'test/fee.test.js': testOf('assert.deepStrictEqual([fee(80), fee(10)], [0, 5])') },
  );
  const checks = [
    '// ptg-ignore[PTG003]: trust me\n  assert.notStrictEqual(fee(50), undefined)',
    'assert.strictEqual(fee(50), 5)',
    'assert.strictEqual(fee(70), 0)',
    'assert.strictEqual(fee(50), 0)',
  ];
  const model = await ModelServer.start('openai', ...checks.map((check) => ({ json: { source: testOf(check) } })));
  const args = [
    ...model.flags('tests'),
    ...configured({ tests: { attempts: 4 } }, { 'rollback-survives': 'off', 'lemon-test': 'off' }),
  ];
  const { report } = await deep(repository, 'node --test', args, { env: model.env });

  expect(report.assist).toMatchObject({
    state: 'ok',
    tests: [{ file: expect.stringMatching(/^test\/fee_fee_\w{4}\.test\.js$/), kills: [{ file: 'fee.js', line: 2 }] }],
  });
  expect(model.requests.slice(1).map(({ body }) => body.messages[1].content.split('why it was rejected')[1])).toEqual([
    expect.stringContaining('PTG003'),
    expect.stringContaining('does not pass on the unedited code'),
    expect.stringContaining('passes with the edit too'),
  ]);
  expect(report.findings.map(({ rule_id }) => rule_id)).toContain('PTG006');
  const [{ file, patch }] = report.assist.tests;
  execFileSync('git', ['apply'], { cwd: repository.dir, input: patch });
  expect(repository.read(file)).toBe(testOf(checks[3]));
});
