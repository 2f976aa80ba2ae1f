import type { TestFiles } from '../runner.js';
import type { SettingsFile } from '../settings/files.js';
import { buildFilesAbove } from '../settings/jvm-test-files.js';

export const BUILD_SCRIPT = /(^|\/)build\.gradle(\.kts)?$/;
export const BUILD_NAMES = ['build.gradle', 'build.gradle.kts'];

export const settingsFiles: readonly SettingsFile[] = [{ path: BUILD_SCRIPT }];

/** Gradle looks at every class of a test source set, whatever its name. */
export const testFiles: readonly TestFiles[] = [
  {
    language: 'java',
    matches: (path) => /(^|\/)src\/(test|\w+Test)\//.test(path),
    isUsed: (path, tree) =>
      buildFilesAbove(path, tree, ...BUILD_NAMES, 'settings.gradle', 'settings.gradle.kts').length > 0,
  },
];
