import { expect, test } from 'vitest';
import { Engine } from '../../src/engine/index.js';
import { type DeepOptions, staticOptions } from '../../src/model/options.js';
import { isolatedEnv } from '../support/process.js';
import { pullRequest } from '../support/repository.js';
import { NEW_FEE, OLD_FEE } from '../support/runnable-samples.js';

const suite = (body: string) =>
  `import unittest\nfrom fees import fee\n\nclass Fees(unittest.TestCase):\n    def test_fee(self):\n        ${body}\n`;

test('a survivor is tried again by its key, with the new tests alone', async () => {
  const repository = pullRequest(
    { 'fees.py': OLD_FEE, 'test_old.py': suite('self.assertEqual(fee(1), 5)') },
    { 'fees.py': NEW_FEE },
  );
  const check = async (bounds: Pick<DeepOptions, 'maxProbes' | 'only'>) => {
    const deep = { testCommand: 'python3 -m unittest', jobs: 1, timeBudgetSeconds: null, shard: null, ...bounds };
    const options = { ...staticOptions(repository.dir, () => {}), deep };
    return (await new Engine({ cwd: repository.dir, env: isolatedEnv({}) }).check({ base: 'main', options })).report;
  };
  const [survivor] = (await check({ maxProbes: 1 })).probes.results;
  expect(survivor).toMatchObject({ outcome: 'survived', kind: 'comparison-boundary' });

  repository.commit({ 'test_new.py': suite('self.assertEqual(fee(50), 0)') });
  const again = await check({ maxProbes: null, only: [survivor.key as string] });
  expect(again.probes.results).toMatchObject([{ key: survivor.key, killed_by: 'test_new.py::Fees::test_fee' }]);
  expect(again.rollback_probes.results).toEqual([]);
  expect(again.change_units[0].dynamic_test_evidence).toMatchObject([{ test_id: 'test_new.py::Fees::test_fee' }]);
});
