import { pullRequest, type Repository } from './repository.js';

const SHOP = 'def total(prices):\n    return sum(prices)\n';
export const TESTS = `from shop import total


def test_total():
    assert total([1, 2]) == 3


def test_empty():
    assert total([]) == 0
`;
export const UNCHECKED_TEST = '\n\ndef test_single():\n    total([5])\n';

/** A pull request with one finding: PTG003, on the test that starts at line 12 of `tests/test_shop.py`. */
export function samplePullRequest(): Repository {
  return pullRequest(
    { 'shop.py': SHOP, 'tests/test_shop.py': TESTS },
    { 'tests/test_shop.py': TESTS + UNCHECKED_TEST },
  );
}

export const SAMPLE_FINDING = { rule_id: 'PTG003', file: 'tests/test_shop.py', line: 12 };

/** The same after `main` has moved on: it has a weak test of its own, and three more lines above the finding. */
export function overtakenPullRequest(): Repository {
  const origin = samplePullRequest();
  origin.git('checkout', '-q', 'main');
  origin.commit({
    'tests/test_shop.py': `# one\n# two\n# three\n${TESTS}`,
    'tests/test_other.py': `from shop import total\n${UNCHECKED_TEST}`,
  });
  return origin;
}

export function changedPaths(report): string[] {
  return report.files.map(({ path }) => path);
}
