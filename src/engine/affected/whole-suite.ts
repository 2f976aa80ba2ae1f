import { posix } from 'node:path';

const DEPENDENCIES =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-.*\.yaml|.*\.lockb?|pyproject\.toml|setup\.(py|cfg)|Pipfile|(.*[-_.])?(requirements|constraints).*\.(txt|in))$/i;
const RUNNER_SETTINGS =
  /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|manage\.py|(jest|vite|vitest|babel)\.(config|setup|workspace).*|\.mocharc.*|\.babelrc.*|[jt]sconfig.*\.json|setupTests\..*)$/i;
const PROSE =
  /^(docs?\/.*|[^/]*)\.(md|rst|adoc)$|(^|\/)(README|CHANGELOG|CHANGES)\.(md|rst)$|^(LICEN[CS]E|NOTICE|AUTHORS)[^/]*$/i;

/** What makes a runner take tests from production code or prose, by language. Reach knows nothing of those. */
const EMBEDDED_TESTS: Readonly<Record<string, RegExp>> = {
  python: /--x?doctest\b|\b(sybil|DocTestSuite|DocFileSuite|doctest\.test(mod|file))\b/i,
  javascript: /\bincludeSource\b/,
};

/** Whether a command, a runner's settings or a test file switches on doctests or in-source tests. */
export function runsEmbeddedTests(text: string, language: string): boolean {
  return EMBEDDED_TESTS[language]?.test(text) ?? false;
}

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
