import { posix } from 'node:path';
import { parse } from 'smol-toml';
import type { Tree } from '../../model/repository.js';
import { foldersUp, pathsUnder } from '../folders.js';
import { tableAt } from './files.js';
import { shellWord } from './steps.js';

/** The commands of a package manager for Python. */
export interface PythonManager {
  /** The manager's own package, unless it comes with Python. */
  readonly tool?: string;
  readonly install: readonly string[];
  add(packages: string): readonly string[];
  /** The interpreter that has the dependencies. */
  readonly python: string;
}

type Table = Readonly<Record<string, unknown>>;

export const REQUIREMENTS = /(^|\/)([\w.-]*requirements[\w.-]*|requirements\/[\w.-]+)\.txt$/;
const MAIN_REQUIREMENTS = /^requirements(\/(base|common|main))?\.txt$/;
const FOR_TESTS = /(^|[^a-z])test(s|ing)?($|[^a-z])/i;
const FOR_DEVELOPMENT = /(^|[^a-z])(dev|develop|development|local|ci)($|[^a-z])/i;

/** Empty for a file that is absent or malformed: the manager itself says what is wrong with it. */
export function readToml(tree: Tree, path: string): Table {
  try {
    return parse(tree.text(path) ?? '');
  } catch {
    return {};
  }
}

/** Of named lists of dependencies, those that tests need. Taking all would fail where two conflict, as `cpu` and `gpu` do. */
function neededByTests(lists: Table): string[] {
  const names = Object.keys(lists);
  const forTests = names.filter((name) => FOR_TESTS.test(name));
  if (forTests.length > 0) return forTests;
  return names.filter((name) => FOR_DEVELOPMENT.test(name) || /\bpytest\b/.test(JSON.stringify(lists[name])));
}

const flags = (flag: string, names: readonly string[]): string =>
  names.map((name) => ` ${flag} ${shellWord(name)}`).join('');

/** The manager whose lock file is in the folder, or else whose settings are; pip otherwise. */
export function pythonManagerIn(tree: Tree, folder: string): PythonManager {
  const has = (file: string): boolean => tree.has(posix.join(folder, file));
  const manifest = readToml(tree, posix.join(folder, 'pyproject.toml'));
  const tool = tableAt(manifest, 'tool');
  const extras = neededByTests({
    ...tableAt(manifest, 'project', 'optional-dependencies'),
    ...tableAt(tool, 'poetry', 'extras'),
  });
  const groups = tableAt(manifest, 'dependency-groups');
  const isUvMember = foldersUp(folder)
    .slice(1)
    .some((above) => tableAt(readToml(tree, posix.join(above, 'pyproject.toml')), 'tool', 'uv').workspace);
  // `build` and `version` configure PDM's build backend, which any installer can use.
  const configuresPdm = Object.keys(tableAt(tool, 'pdm')).some((key) => key !== 'build' && key !== 'version');
  const locked = ['uv', 'poetry', 'pdm'].find((name) => has(`${name}.lock`));
  const name =
    locked ??
    (tool.poetry ? 'poetry' : manifest.project && (tool.uv || isUvMember) ? 'uv' : configuresPdm ? 'pdm' : 'pip');

  if (name === 'uv') {
    const options = `${locked ? ' --locked' : ''}${tableAt(tool, 'uv').workspace ? ' --all-packages' : ''}`;
    return {
      tool: 'uv',
      // Members of a workspace share an environment, and an exact sync would remove what another one installed.
      install: [
        `uv sync${options}${isUvMember ? ' --inexact' : ''}${flags('--extra', extras)}${flags('--group', neededByTests(groups))}`,
      ],
      add: (packages) => [`uv pip install ${packages}`],
      python: 'uv run --no-sync python',
    };
  }
  if (name === 'poetry') {
    const poetry = tableAt(tool, 'poetry');
    const module = String(tableAt(manifest, 'project').name ?? poetry.name)
      .toLowerCase()
      .replace(/[-.]/g, '_');
    // Poetry fails on a project whose own package it cannot find.
    const isPackage =
      poetry.packages ||
      pathsUnder(folder, tree.paths).some((path) => path.replace(/^src\//, '').split(/[/.]/)[0] === module);
    const wanted = neededByTests({ ...groups, ...tableAt(poetry, 'group') });
    return {
      tool: 'poetry',
      install: [`poetry install${isPackage ? '' : ' --no-root'}${flags('--extras', extras)}${flags('--with', wanted)}`],
      add: (packages) => [`poetry run python -m pip install ${packages}`],
      python: 'poetry run python',
    };
  }
  if (name === 'pdm') {
    // PDM refuses a group that its lock file lacks, and installs the development groups unasked.
    const inLock = tableAt(readToml(tree, posix.join(folder, 'pdm.lock')), 'metadata').groups;
    const wanted = extras.filter((extra) => !Array.isArray(inLock) || inLock.includes(extra));
    return {
      // The extra pins PDM's own dependencies, whose newest releases can break it.
      tool: "'pdm[locked]'",
      install: [`pdm install${locked ? ' --frozen-lockfile' : ''}${flags('--group', wanted)}`],
      add: (packages) => ['pdm run python -m ensurepip', `pdm run python -m pip install ${packages}`],
      python: 'pdm run python',
    };
  }
  return pip(tree, folder, manifest, extras);
}

function pip(tree: Tree, folder: string, manifest: Table, extras: readonly string[]): PythonManager {
  const textOf = (file: string): string => tree.text(posix.join(folder, file)) ?? '';
  const files = pathsUnder(folder, tree.paths).filter(
    (path) => REQUIREMENTS.test(path) && /^((requirements|tests?)\/)?[^/]+$/.test(path),
  );
  const others = files.filter((path) => !MAIN_REQUIREMENTS.test(path));
  const wanted = [
    ...files.filter((path) => MAIN_REQUIREMENTS.test(path)),
    ...neededByTests(Object.fromEntries(others.map((path) => [path, textOf(path)]))),
  ];
  // setup.py is a program, so its extras are known only by their usual names: `"test": [`, or `test =` in setup.cfg.
  const legacy = `${textOf('setup.py')}\n${textOf('setup.cfg')}`.split('extras_require').slice(1).join('');
  const legacyExtras = [...legacy.matchAll(/\b(test|tests|testing|dev)['"]?\s*[:=]/g)].map(([, extra]) => [extra, '']);
  const allExtras = [...extras, ...neededByTests(Object.fromEntries(legacyExtras))];
  const isInstallable = manifest.project || manifest['build-system'] || textOf('setup.py') !== '';
  const groups = neededByTests(tableAt(manifest, 'dependency-groups'));
  const install = (what: string): string => `python -m pip install ${what}`;
  return {
    // A command each, since one file with hashes makes pip demand them of everything.
    install: [
      ...wanted.map((path) => install(`-r ${shellWord(path)}`)),
      ...(isInstallable ? [install(`-e ${shellWord(allExtras.length > 0 ? `.[${allExtras.join(',')}]` : '.')}`)] : []),
      ...(groups.length > 0 ? [install("'pip>=25.1'"), install(flags('--group', groups).trim())] : []),
    ],
    add: (packages) => [install(packages)],
    python: 'python',
  };
}
