import { posix } from 'node:path';
import type { Project } from '../../model/change.js';
import { groupBy, memoizeWeakly } from '../../model/collections.js';
import type { Tree } from '../../model/repository.js';
import { foldersUp, pathsUnder } from '../folders.js';
import type { Environment, Step } from '../recipe.js';
import { filesMatching, tableAt } from './files.js';
import { pythonManagerIn, REQUIREMENTS, readToml } from './python-managers.js';
import { runIn } from './steps.js';

/** A folder whose dependencies are installed together, and that has tests. Paths are relative to it. */
export interface PythonProject {
  readonly folder: string;
  readonly environment: Environment;
  /** The command of the interpreter that has the dependencies. */
  readonly python: string;
  readonly paths: readonly string[];
  readonly tests: readonly string[];
  /** Whether a manifest, a settings file or a requirements file holds this. */
  declares(pattern: RegExp): boolean;
  textOf(path: string): string;
}

const MANIFESTS = ['pyproject.toml', 'setup.py', 'requirements.txt', 'requirements/base.txt'];
const SETTINGS = /^(pyproject\.toml|setup\.(py|cfg)|tox\.(ini|toml)|\.?pytest\.(ini|toml))$/;
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;

export const pythonProjectsOf = memoizeWeakly(({ tree }: Project): PythonProject[] => {
  // tests/requirements.txt lists what the tests need, and makes no project of their folder.
  const isProject = (folder: string): boolean =>
    !/(^|\/)tests?$/.test(folder) && MANIFESTS.some((file) => tree.has(posix.join(folder, file)));
  const tests = filesMatching(tree, TEST_FILE).filter((path) => /\bdef test|TestCase\b/.test(tree.text(path) ?? ''));
  const byFolder = groupBy(tests, (path) => foldersUp(posix.dirname(path)).find(isProject) ?? '.');
  return [...byFolder].map(([folder, own]) => {
    const { tool, install, add, python } = pythonManagerIn(tree, folder);
    const paths = pathsUnder(folder, tree.paths);
    const textOf = (path: string): string => tree.text(posix.join(folder, path)) ?? '';
    const settings = paths.filter((path) => SETTINGS.test(path) || REQUIREMENTS.test(path));
    const setup = [
      setupPython(tree, folder),
      ...(tool ? [{ run: `pipx install ${tool}` }] : []),
      ...(install.length > 0 ? [runIn(folder, install)] : []),
    ];
    return {
      folder,
      environment: { setup, add: (packages) => add(packages.join(' ')) },
      python,
      paths,
      tests: pathsUnder(folder, own),
      declares: (pattern) => settings.some((path) => pattern.test(textOf(path))),
      textOf,
    };
  });
});

function setupPython(tree: Tree, folder: string): Step {
  const pinned = foldersUp(folder)
    .map((above) => posix.join(above, '.python-version'))
    .find((path) => tree.has(path));
  const path = posix.join(folder, 'pyproject.toml');
  const manifest = readToml(tree, path);
  const range =
    tableAt(manifest, 'project')['requires-python'] ?? tableAt(manifest, 'tool', 'poetry', 'dependencies').python;
  const file = pinned ?? (range ? path : undefined);
  return {
    uses: 'actions/setup-python@v7',
    with: file ? { 'python-version-file': file } : { 'python-version': '3.x' },
  };
}

/** The commands that run scripts or modules under coverage.py, and write coverage.xml even when a test fails. */
export function underCoverage({ python }: PythonProject, ...programs: string[]): string[] {
  return [
    `trap '${python} -m coverage xml -o coverage.xml' EXIT`,
    ...programs.map(
      (program, index) => `${python} -m coverage run${index > 0 ? ' --append' : ''} --source=. ${program}`,
    ),
  ];
}
