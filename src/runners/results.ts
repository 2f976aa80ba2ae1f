import type { Definition } from '../model/facts.js';
import type { TestCase } from '../model/results.js';
import { RUNNERS } from './index.js';

/** A file of results does not say which runner wrote it, so each is asked. */
export function maySkipOnlySubtests(testCase: TestCase, test: Definition): boolean {
  return RUNNERS.some((runner) => runner.maySkipOnlySubtests?.(testCase, test));
}
