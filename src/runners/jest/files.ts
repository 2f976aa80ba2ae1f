import type { TestFiles } from '../runner.js';
import { packageKeys, type SettingsFile } from '../settings/files.js';
import { inPackagesUsing, withSuffixIn } from '../settings/javascript-test-files.js';

export const JEST_CONFIG = /(^|\/)jest(\.[\w-]+)*\.config(\.[\w-]+)*\.([cm]?[jt]s|json)$/;

export const settingsFiles: readonly SettingsFile[] = [{ path: JEST_CONFIG, isCode: true }, packageKeys('jest')];

export const testFiles: readonly TestFiles[] = [
  inPackagesUsing(/\b(jest|react-scripts)\b(?!-)/, /(^|\/)(__tests__\/|(test|spec)\.\w+$)/, /(^|\/)__tests__\//),
  withSuffixIn('jest.config'),
];
