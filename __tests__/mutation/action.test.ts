import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../support/repository.js';
import { deepFindings, PYTEST, shipping } from '../support/runnable-samples.js';
import { checkout, openPullRequest, runAction } from '../support/runner.js';

function workflow(origin = shipping(80)) {
  const event = openPullRequest(origin);
  return (inputs: Record<string, string>) => runAction(checkout(origin, 'refs/pull/1/merge'), { event, inputs });
}

test('a matrix of shards and a merge step give the findings, each from a checkout of depth 1', async () => {
  const step = workflow();
  const folder = tempDir();
  for (const index of [1, 2]) {
    const output = join(folder, `shard-${index}.json`);
    await step({ deep: 'true', 'test-command': PYTEST, shard: `${index}/2`, 'json-output': output });
  }
  const { report, summary, outputs } = await step({ command: 'merge', reports: join(folder, '*.json') });
  expect(deepFindings(report)).toEqual(['PTG006']);
  expect(summary).toContain('1 of 1 new test fails without this change.');
  expect(outputs.status).toBe('advisory');
});

test('affected fails the step when a test fails, and the output issues no command', async () => {
  const step = workflow(shipping(1));
  const command = `echo '::warning::planted'; ${PYTEST}`;
  const result = await step({ command: 'affected', run: 'true', 'test-command': command });
  expect(result).toMatchObject({ status: 1, outputs: { status: 'failed' } });
  expect(result.report.tests).toMatchObject([{ id: 'tests/test_shipping.py::test_free' }]);
  expect(result.stdout + result.stderr).toContain('planted');
  expect(result.commands.join()).not.toContain('planted');
});
