import type { Runner } from '../runner.js';
import { driver } from './driver.js';
import { settingsFiles, testFiles } from './files.js';

export const maven: Runner = {
  name: 'maven',
  family: 'jvm',
  command: /^mvnw?(\.cmd)?(?=.* (test|verify|package|install|deploy)(?!\S))/,
  weakeningFlags: {
    disabled: /-D(skipTests|maven\.test\.skip)(=true)?(?!\S)/,
    tolerated: /-D(maven\.test\.failure\.ignore|testFailureIgnore)(=true)?(?!\S)|(?<!\S)(-fn|--fail-never)(?!\S)/,
  },
  actions: /maven/i,
  driver,
  testFiles,
  settingsFiles,
  globalFiles: /^(pom\.xml|maven\.config|junit-platform\.properties|testng.*\.xml)$/,
  loadSettings: async () => (await import('./settings.js')).settings,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
