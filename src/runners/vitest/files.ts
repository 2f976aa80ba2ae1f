import type { TestFiles } from '../runner.js';
import type { SettingsFile } from '../settings/files.js';
import { inPackagesUsing, NAMED_AS_TEST, withSuffixIn } from '../settings/javascript-test-files.js';

export const VITEST_CONFIG = /(^|\/)vite(st)?(\.[\w-]+)*\.config(\.[\w-]+)*\.[cm]?[jt]s$/;

export const settingsFiles: readonly SettingsFile[] = [{ path: VITEST_CONFIG, isCode: true }];

export const testFiles: readonly TestFiles[] = [
  inPackagesUsing(/\bvitest\b/, NAMED_AS_TEST),
  withSuffixIn('vitest.config'),
];
