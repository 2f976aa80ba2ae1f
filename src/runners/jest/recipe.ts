import type { Recipe } from '../recipe.js';
import { commandFor, lacking, packagesRunning, programPattern, sourceFlags } from '../toolchains/node.js';

const START = programPattern('(jest|react-scripts test)');

export const recipe: Recipe = {
  suites: (project) =>
    packagesRunning(project, START, 'jest').map((each) => {
      const flags = [
        '--reporters=default --reporters=jest-junit',
        '--coverage --coverageReporters=lcov --coverageDirectory=coverage/jest',
        ...sourceFlags(project, each.folder, '--collectCoverageFrom'),
      ];
      return {
        folder: each.folder,
        environment: each.environment,
        packages: lacking(each, 'jest-junit'),
        commands: [`${commandFor(each, START, 'jest')} ${flags.join(' ')}`],
        env: { JEST_JUNIT_OUTPUT_FILE: 'jest-junit.xml', JEST_JUNIT_ADD_FILE_ATTRIBUTE: 'true' },
        results: 'jest-junit.xml',
        coverage: 'coverage/jest/lcov.info',
      };
    }),
};
