import type { TestFiles } from '../runner.js';
import { inPackagesUsing, NAMED_AS_TEST } from '../settings/javascript-test-files.js';

export const testFiles: readonly TestFiles[] = [inPackagesUsing(/\bplaywright\b/, NAMED_AS_TEST)];
