import { posix } from 'node:path';
import type { Recipe } from '../recipe.js';
import { type PythonProject, pythonProjectsOf, underCoverage } from '../toolchains/python.js';
import { shellWord } from '../toolchains/steps.js';

const XML_RUNNER = 'xmlrunner.extra.djangotestrunner.XMLTestRunner';

/** The script that runs the project's tests, unless pytest-django does. */
export function managePyOf({ paths, declares, textOf }: PythonProject): string | undefined {
  if (declares(/pytest[-_]django/i)) return undefined;
  const scripts = paths.filter(
    (path) => /^((?!tests?\/|examples?\/)[^/]+\/)?manage\.py$/.test(path) && /django/i.test(textOf(path)),
  );
  return scripts.find((path) => path === 'manage.py') ?? scripts[0];
}

export const recipe: Recipe = {
  suites: (project) =>
    pythonProjectsOf(project).flatMap((each) => {
      const script = managePyOf(each);
      if (!script) return [];
      // Django looks for tests under the current folder, unless it is given another.
      const start = script === 'manage.py' ? '' : ` ${shellWord(posix.dirname(script))}`;
      return {
        folder: each.folder,
        environment: each.environment,
        packages: [...(each.declares(/\bdjango\b/i) ? [] : ['django']), 'coverage', 'unittest-xml-reporting'],
        commands: underCoverage(each, `${shellWord(script)} test${start} --noinput --testrunner ${XML_RUNNER}`),
        results: 'TEST-*.xml',
        coverage: 'coverage.xml',
      };
    }),
};
