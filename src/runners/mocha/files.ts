import type { TestFiles } from '../runner.js';
import { IN_TEST_FOLDER, inPackagesUsing } from '../settings/javascript-test-files.js';

export const testFiles: readonly TestFiles[] = [inPackagesUsing(/\bmocha\b/, IN_TEST_FOLDER)];
