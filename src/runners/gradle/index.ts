import type { Runner } from '../runner.js';

export const gradle: Runner = {
  name: 'gradle',
  family: 'jvm',
  command: /^gradlew?(\.bat)?(?=.*[ :](\w*[tT]est|check|build)(?!\S))/,
  weakeningFlags: { disabled: /(-x|--exclude-task) :?(test|check)(?!\S)|--dry-run/ },
  actions: /gradle/i,
  caches: /^\.gradle$/,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
