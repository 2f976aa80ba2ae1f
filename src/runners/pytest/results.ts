import type { Definition } from '../../model/facts.js';
import type { TestCase } from '../../model/results.js';

const OPENS_SUBTEST = /\.subTest\(|\bsubtests\.test\(/;

/**
 * pytest writes a skipped subtest as a skip of its whole test, and leaves out the subtests that passed:
 *   with self.subTest(n): self.skipTest("odd")
 *   <testcase name="test_all"><skipped message="odd"/></testcase>
 */
export function maySkipOnlySubtests(testCase: TestCase, test: Definition): boolean {
  const start = test.text.search(OPENS_SUBTEST);
  if (start < 0 || !testCase.besideUnlistedPasses) return false;
  const reason = testCase.attempts.at(-1)?.message;
  if (reason && test.text.includes(reason, start)) return true;
  const body = test.text.slice(0, start).replace(test.name, '');
  return !/skip/i.test(body) && !test.owner?.detail().markers.some(({ kind }) => kind === 'skip');
}
