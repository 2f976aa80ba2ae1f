import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { settingsFiles, testFiles } from './files.js';

export const gradle: Runner = {
  name: 'gradle',
  family: 'jvm',
  command: /^gradlew?(\.bat)?(?=.*[ :](\w*[tT]est|check|build)(?!\S))/,
  weakeningFlags: { disabled: /(-x|--exclude-task) :?(test|check)(?!\S)|--dry-run|--test-dry-run/ },
  actions: /gradle/i,
  caches: /^\.gradle$/,
  driver,
  testFiles,
  settingsFiles,
  globalFiles: /\.gradle(\.kts)?$|^gradle(-wrapper)?\.properties$|\.versions\.toml$/,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
