import { packageKeys, type SettingsFile } from '../settings/files.js';

export const JEST_CONFIG = /(^|\/)jest(\.[\w-]+)*\.config(\.[\w-]+)*\.([cm]?[jt]s|json)$/;

export const settingsFiles: readonly SettingsFile[] = [{ path: JEST_CONFIG, isCode: true }, packageKeys('jest')];
