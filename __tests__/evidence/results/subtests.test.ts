import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { isolatedEnv } from '../../support/process.js';
import { placesOf } from '../../support/recorded.js';
import { pullRequest } from '../../support/repository.js';
import { outcomes, PYTEST } from '../../support/runnable-samples.js';

const TESTS = `import os, unittest, pytest

@pytest.mark.skipif("ABSENT" not in os.environ, reason="no database")
def test_never(subtests):
    with subtests.test():
        assert len("a") == 1

def test_some(subtests):
    for text in ("", "a"):
        with subtests.test(text):
            if not text:
                pytest.skip("empty")
            assert len(text) == 1

class Lengths(unittest.TestCase):
    def test_some(self):
        for text in ("", "a"):
            with self.subTest(text):
                if not text:
                    self.skipTest(f"{text!r} is empty")
                self.assertEqual(len(text), 1)
`;

test('a skipped subtest does not make its test count as not run', async () => {
  const repository = pullRequest({ 'README.md': '' }, { 'test_lengths.py': TESTS });
  execSync(`${PYTEST} --junitxml=junit.xml`, { cwd: repository.dir, env: isolatedEnv() });
  const { report, stdout } = await repository.check(['--test-results', 'junit.xml']);
  expect(placesOf(report, 'PTG015')).toEqual(['test_lengths.py:4']);
  expect(placesOf(report, 'PTG014')).toEqual([]);
  expect(stdout).toMatch(/skipped a subtest.*test_lengths.py::test_some, test_lengths.py::Lengths::test_some/);
});

test('under unittest, a test whose other subtests pass can kill a probe', async () => {
  const suite = `import unittest
from shop import tax

class Tax(unittest.TestCase):
    def test_tax(self):
        for amount in (0, 10):
            with self.subTest(amount):
                if not amount:
                    self.skipTest("nothing")
                self.assertEqual(tax(amount), 30)
`;
  const shop = (rate: number) => ({ 'shop.py': `def tax(amount):\n    return amount * ${rate}\n` });
  const command = PYTEST.replace(/pytest\b.*$/, 'unittest');
  const repository = pullRequest(shop(2), { ...shop(3), 'test_shop.py': suite });
  const { report } = await repository.check(['--deep', '--max-probes', '1', '--test-command', command]);
  expect(outcomes(report.probes)).toEqual(['killed']);
});
