import type { Recipe } from '../recipe.js';
import { packagesRunning, scriptEndingIn } from '../toolchains/node.js';
import { measured } from '../toolchains/node-coverage.js';
import { shellWord } from '../toolchains/steps.js';

const START = /\b(node|tsx)\s([^&|;]*\s)?--test(?=\s|$)/;
const REPORTER = /\s--test-reporter(-destination)?[= ]\S+/g;
const REPORTERS =
  '--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=node-test.xml';

export const recipe: Recipe = {
  suites: (project) =>
    packagesRunning(project, START).map((each) => {
      // Node takes no option after a file's name, so the script is written out with the options in their place.
      // Its own c8 gives way to the one that is put around it.
      const script = (scriptEndingIn(each, START)?.text ?? 'node --test')
        .replace(REPORTER, '')
        .replace(/\b(c8|nyc)\s[^&|;]*?(?=\b(node|tsx)\s)/, '')
        .replace(START, `$& ${REPORTERS}`);
      const command = /^(node|tsx) [^&|;]*$/.test(script) ? script : `sh -c ${shellWord(script)}`;
      return {
        folder: each.folder,
        environment: each.environment,
        ...measured(project, each, 'node', command),
        results: 'node-test.xml',
      };
    }),
};
