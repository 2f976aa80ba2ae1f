import type { Recipe } from '../recipe.js';
import { commandFor, packagesRunning, programPattern, scriptEndingIn } from '../toolchains/node.js';
import { measured } from '../toolchains/node-coverage.js';

const START = programPattern('_?mocha');

export const recipe: Recipe = {
  runner: 'mocha',
  suites: (project) =>
    packagesRunning(project, START, 'mocha').map((each) => {
      const command = `${commandFor(each, START, 'mocha')} --reporter xunit --reporter-option output=mocha.xml`;
      return {
        folder: each.folder,
        environment: each.environment,
        ...measured(project, each, 'mocha', command, scriptEndingIn(each, START)?.text),
        results: 'mocha.xml',
      };
    }),
};
