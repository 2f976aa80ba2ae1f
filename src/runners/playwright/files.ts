import type { TestFiles } from '../runner.js';
import type { SettingsFile } from '../settings/files.js';
import { inPackagesUsing, NAMED_AS_TEST } from '../settings/javascript-test-files.js';

export const PLAYWRIGHT_CONFIG = /(^|\/)playwright([.-][\w.-]+)?\.config(\.[\w-]+)*\.[cm]?[jt]s$/;

export const settingsFiles: readonly SettingsFile[] = [{ path: PLAYWRIGHT_CONFIG, isCode: true }];

export const testFiles: readonly TestFiles[] = [inPackagesUsing(/\bplaywright\b/, NAMED_AS_TEST)];
