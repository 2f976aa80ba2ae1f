import { posix } from 'node:path';

const DEPENDENCIES =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-.*\.yaml|.*\.lockb?|pyproject\.toml|setup\.(py|cfg)|Pipfile|(.*[-_.])?(requirements|constraints).*\.(txt|in))$/i;
const RUNNER_SETTINGS =
  /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|manage\.py|(jest|vite|vitest|babel)\.(config|setup|workspace).*|\.mocharc.*|\.babelrc.*|[jt]sconfig.*\.json|setupTests\..*)$/i;
const PROSE =
  /^(docs?\/.*|[^/]*)\.(md|rst|adoc)$|(^|\/)(README|CHANGELOG|CHANGES)\.(md|rst)$|^(LICEN[CS]E|NOTICE|AUTHORS)[^/]*$/i;

/** Why a change to this file may affect any test; null when nothing is known of the file. */
export function affectsEveryTest(path: string): string | null {
  const name = posix.basename(path);
  if (DEPENDENCIES.test(name)) return `${path} sets the dependencies.`;
  return RUNNER_SETTINGS.test(name) ? `${path} configures the test runner.` : null;
}

/** Documentation, which affects only the tests that read it. */
export function isProse(path: string): boolean {
  return PROSE.test(path);
}
