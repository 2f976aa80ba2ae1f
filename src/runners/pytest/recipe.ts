import { managePyOf } from '../django/recipe.js';
import type { Recipe } from '../recipe.js';
import { type PythonProject, pythonProjectsOf } from '../toolchains/python.js';

/** pytest runs the tests of unittest too, so any sign of it decides. Django's need its plug-in. */
export function usesPytest(project: PythonProject): boolean {
  return (
    !managePyOf(project) &&
    (project.declares(/\bpytest\b/) ||
      project.paths.some((path) => /(^|\/)(conftest\.py|\.?pytest\.(ini|toml))$/.test(path)) ||
      project.tests.some((path) => /^(import pytest|from pytest|(async )?def test)/m.test(project.textOf(path))) ||
      !project.tests.some((path) => /TestCase\b/.test(project.textOf(path))))
  );
}

export const recipe: Recipe = {
  suites: (project) =>
    pythonProjectsOf(project)
      .filter(usesPytest)
      .map(({ folder, environment, python }) => ({
        folder,
        environment,
        packages: ['pytest', 'pytest-cov'],
        commands: [`${python} -m pytest --junitxml=junit.xml --cov=. --cov-report=xml:coverage.xml`],
        results: 'junit.xml',
        coverage: 'coverage.xml',
      })),
};
