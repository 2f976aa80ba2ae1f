import { posix } from 'node:path';
import { RUNNERS } from '../../runners/index.js';

const DEPENDENCIES =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-.*\.yaml|.*\.lockb?|pyproject\.toml|setup\.(py|cfg)|Pipfile|(.*[-_.])?(requirements|constraints).*\.(txt|in))$/i;
/** The settings of the tools that start a runner, or compile for it. */
const TOOL_SETTINGS = /^(tox\.ini|noxfile\.py|babel\.(config|setup|workspace).*|\.babelrc.*|[jt]sconfig.*\.json)$/i;
const PROSE =
  /^(docs?\/.*|[^/]*)\.(md|rst|adoc)$|(^|\/)(README|CHANGELOG|CHANGES)\.(md|rst)$|^(LICEN[CS]E|NOTICE|AUTHORS)[^/]*$/i;

/** Whether a command, a runner's settings or a test file switches on doctests or in-source tests. */
export function runsEmbeddedTests(text: string, language: string): boolean {
  return RUNNERS.some(({ driver, embeddedTests }) => driver?.language === language && embeddedTests?.test(text));
}

/** Why a change to this file may affect any test; null when nothing is known of the file. */
export function affectsEveryTest(path: string): string | null {
  const name = posix.basename(path);
  if (DEPENDENCIES.test(name)) return `${path} sets the dependencies.`;
  const configures = TOOL_SETTINGS.test(name) || RUNNERS.some(({ globalFiles }) => globalFiles?.test(name));
  return configures ? `${path} configures the test runner.` : null;
}

/** Documentation, which affects only the tests that read it. */
export function isProse(path: string): boolean {
  return PROSE.test(path);
}
