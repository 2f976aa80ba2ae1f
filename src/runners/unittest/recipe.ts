import { posix } from 'node:path';
import { distinct } from '../../model/collections.js';
import { managePyOf } from '../django/recipe.js';
import { foldersUp } from '../folders.js';
import { usesPytest } from '../pytest/recipe.js';
import type { Recipe } from '../recipe.js';
import { type PythonProject, pythonProjectsOf, underCoverage } from '../toolchains/python.js';
import { shellWord } from '../toolchains/steps.js';

/**
 * Discovery descends only into packages, so it starts in the nearest folder that is none:
 * `.` for tests/test_tax.py beside tests/__init__.py, and `tests` without that file.
 */
function discoveries({ tests, paths }: PythonProject): string[] {
  const files = new Set(paths);
  return distinct(
    tests.map((path) => {
      const start =
        foldersUp(posix.dirname(path)).find((folder) => !files.has(posix.join(folder, '__init__.py'))) ?? '.';
      const pattern = posix.basename(path).startsWith('test') ? '' : " -p '*_test.py'";
      return `-m xmlrunner discover -s ${shellWord(start)}${pattern} -o test-results`;
    }),
  );
}

export const recipe: Recipe = {
  suites: (project) =>
    pythonProjectsOf(project)
      .filter((each) => !usesPytest(each) && !managePyOf(each))
      .map((each) => ({
        folder: each.folder,
        environment: each.environment,
        packages: ['coverage', 'unittest-xml-reporting'],
        commands: underCoverage(each, ...discoveries(each)),
        results: 'test-results/TEST-*.xml',
        coverage: 'coverage.xml',
      })),
};
