import type { Recipe } from '../recipe.js';
import { commandFor, packagesRunning, programPattern, scriptEndingIn } from '../toolchains/node.js';
import { measured } from '../toolchains/node-coverage.js';

const START = programPattern('_?mocha');

export const recipe: Recipe = {
  suites: (project) =>
    packagesRunning(project, START, 'mocha').map((each) => {
      // The short forms, since nyc takes a later --reporter for its own.
      const command = `${commandFor(each, START, 'mocha')} -R xunit -O output=mocha.xml`;
      return {
        folder: each.folder,
        environment: each.environment,
        ...measured(project, each, 'mocha', command, scriptEndingIn(each, START)?.text),
        results: 'mocha.xml',
      };
    }),
};
