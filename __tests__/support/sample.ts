import { pullRequest, type Repository } from './repository.js';

const SHOP = 'def total(prices):\n    return sum(prices)\n';
export const TESTS = `from shop import total


def test_total():
    assert total([1, 2]) == 3


def test_empty():
    assert total([]) == 0
`;
export const WEAK_TEST = '\n\ndef test_single():\n    assert total([5]) is not None\n';

/** A pull request with one `likely` finding: PTG003, on line 13 of `tests/test_shop.py`. */
export function samplePullRequest(): Repository {
  return pullRequest(
    { 'shop.py': SHOP, 'tests/test_shop.py': TESTS },
    { 'shop.py': SHOP.replace('sum(prices)', 'round(sum(prices), 2)'), 'tests/test_shop.py': TESTS + WEAK_TEST },
  );
}

export const SAMPLE_FINDING = { rule_id: 'PTG003', file: 'tests/test_shop.py', line: 13 };

/** The same after `main` has moved on: it has a weak test of its own, and three more lines above the finding. */
export function overtakenPullRequest(): Repository {
  const origin = samplePullRequest();
  origin.git('checkout', '-q', 'main');
  origin.commit({
    'tests/test_shop.py': `# one\n# two\n# three\n${TESTS}`,
    'tests/test_other.py': `from shop import total\n${WEAK_TEST}`,
  });
  return origin;
}

export function changedPaths(report): string[] {
  return report.files.map(({ path }) => path);
}
