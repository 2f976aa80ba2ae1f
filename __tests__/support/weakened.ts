import { pullRequest } from './repository.js';

export const STRICT_TEST = 'from shop import tax\n\ndef test_tax():\n    assert tax(10) == 2\n';
export const LOOSE_TEST = STRICT_TEST.replace('== 2', '> 0');

/** A branch with no commit of its own, whose only test is about to be edited. */
export function shopBranch() {
  return pullRequest({ 'shop.py': 'def tax(amount):\n    return amount / 5\n', 'tests/test_shop.py': STRICT_TEST }, {});
}
