import { posix } from 'node:path';
import type { Recipe } from '../recipe.js';
import {
  commandFor,
  lacking,
  packagesRunning,
  programPattern,
  scriptEndingIn,
  sourceFlags,
} from '../toolchains/node.js';

const START = programPattern('vitest');

export const recipe: Recipe = {
  suites: (project) =>
    packagesRunning(project, START, 'vitest').map((each) => {
      const provider = each.dependencies.includes('@vitest/coverage-istanbul') ? 'istanbul' : 'v8';
      // The coverage package works only with the very version of Vitest that is installed.
      const version = `$(${each.manager.node} -p "require('vitest/package.json').version")`;
      const script = (scriptEndingIn(each, START)?.text ?? '').replace(/--coverage(?![.\w])/, '--coverage.enabled');
      const folder = /--coverage\.reportsDirectory[= ]['"]?([^\s'"]+)/.exec(script)?.[1] ?? 'coverage/vitest';
      // Vitest refuses these when they are given twice.
      const singles = [
        '--coverage.enabled',
        `--coverage.provider=${provider}`,
        `--coverage.reportsDirectory=${folder}`,
        '--coverage.reportOnFailure',
      ].filter((flag) => !script.includes(flag.replace(/=.*/, '')));
      const flags = [
        '--reporter=default --reporter=junit --outputFile.junit=vitest.xml',
        ...singles,
        '--coverage.reporter=lcov',
        ...sourceFlags(project, each.folder, '--coverage.include'),
      ];
      return {
        folder: each.folder,
        environment: each.environment,
        packages: lacking(each, `@vitest/coverage-${provider}`).map((name) => `"${name}@${version}"`),
        commands: [`${commandFor(each, START, 'vitest run')} ${flags.join(' ')}`],
        results: 'vitest.xml',
        coverage: posix.join(folder, 'lcov.info'),
      };
    }),
};
