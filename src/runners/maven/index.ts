import type { Runner } from '../runner.js';

export const maven: Runner = {
  name: 'maven',
  family: 'jvm',
  command: /^mvnw?(\.cmd)?(?=.* (test|verify|package|install|deploy)(?!\S))/,
  weakeningFlags: {
    disabled: /-D(skipTests|maven\.test\.skip)(=true)?(?!\S)/,
    tolerated: /-D(maven\.test\.failure\.ignore|testFailureIgnore)(=true)?(?!\S)/,
  },
  actions: /maven/i,
  loadRecipe: async () => (await import('./recipe.js')).recipe,
};
