import type { TestFiles } from '../runner.js';

/** The go command passes over `testdata`, and over what starts with a dot or an underscore. */
const PASSED_OVER = /(^|\/)([._]|testdata\/|vendor\/)/;

export const testFiles: readonly TestFiles[] = [
  { language: 'go', matches: (path) => path.endsWith('_test.go') && !PASSED_OVER.test(path) },
];
