import type { SettingsFile } from '../settings/files.js';

export const VITEST_CONFIG = /(^|\/)vite(st)?(\.[\w-]+)*\.config(\.[\w-]+)*\.[cm]?[jt]s$/;

export const settingsFiles: readonly SettingsFile[] = [{ path: VITEST_CONFIG, isCode: true }];
