import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { minimatch } from 'minimatch';
import type { Project } from '../../model/change.js';
import { distinct, memoize, memoizeWeakly } from '../../model/collections.js';
import { foldersUp, outermost, pathsUnder } from '../folders.js';
import type { Environment, Step } from '../recipe.js';
import { PACKAGE } from '../settings/files.js';
import { filesMatching, tableAt } from './files.js';
import { LOCK_FILES, type NodeManager, nodeManagerIn } from './node-managers.js';
import { runIn, shellWord } from './steps.js';

/** A folder with a package.json. */
export interface NodePackage {
  readonly folder: string;
  readonly environment: Environment;
  readonly manager: NodeManager;
  readonly scripts: readonly Script[];
  readonly dependencies: readonly string[];
}

interface Script {
  readonly name: string;
  readonly text: string;
}

const SOURCE = /\.([cm]?[jt]s|[jt]sx)$/;
/** Scripts that wait for a person, or do something other than run the tests once. */
const NOT_A_TEST_RUN = /watch|debug|inspect|update|bench|\bui\b|headed/i;

const packagesOf = memoizeWeakly(({ tree }: Project): NodePackage[] => {
  const manifestIn = memoize((folder: string) => tableAt(parse(tree.text(posix.join(folder, 'package.json')) ?? '{}')));
  const has = (folder: string, file: string): boolean => tree.has(posix.join(folder, file));
  const isLocked = (folder: string): boolean => Object.keys(LOCK_FILES).some((file) => has(folder, file));
  const isMember = (folder: string, root: string): boolean => {
    const { workspaces } = manifestIn(root);
    const globs = [tableAt(workspaces).packages ?? workspaces ?? []].flat();
    const path = posix.relative(root, folder);
    return has(root, 'pnpm-workspace.yaml') || globs.some((glob) => minimatch(path, posix.join(String(glob), '.')));
  };
  const setupNode = (folder: string): Step => {
    const file = foldersUp(folder)
      .flatMap((above) => ['.nvmrc', '.node-version'].map((name) => posix.join(above, name)))
      .find((path) => tree.has(path));
    const version: Step['with'] = file ? { 'node-version-file': file } : { 'node-version': 'lts/*' };
    // The action caches for npm by itself, and then fails without a lock file.
    const wouldFail = /^npm@/.test(String(manifestIn('.').packageManager)) && !isLocked('.');
    return {
      uses: 'actions/setup-node@v7',
      with: wouldFail ? { ...version, 'package-manager-cache': false } : version,
    };
  };
  const installationIn = memoize((root: string) => {
    const manager = nodeManagerIn(tree, root, manifestIn(root));
    const environment: Environment = {
      setup: [setupNode(root), ...(manager.tool ? [manager.tool] : []), runIn(root, [manager.install])],
      add: (packages, folder) => [`${manager.add(folder === root)} ${packages.join(' ')}`],
    };
    return { manager, environment };
  });
  return filesMatching(tree, PACKAGE).map((path) => {
    const folder = posix.dirname(path);
    const manifest = manifestIn(folder);
    const root = isLocked(folder) ? folder : (foldersUp(folder).findLast((above) => isMember(folder, above)) ?? folder);
    return {
      folder,
      ...installationIn(root),
      scripts: Object.entries(tableAt(manifest, 'scripts')).map(([name, text]) => ({ name, text: String(text) })),
      dependencies: Object.keys({ ...tableAt(manifest, 'dependencies'), ...tableAt(manifest, 'devDependencies') }),
    };
  });
});

/** The script that ends by starting a runner, and so hands it further arguments: `tsc && jest`, not `jest && eslint`. */
export function scriptEndingIn({ scripts }: NodePackage, start: RegExp): Script | undefined {
  const candidates = scripts.filter(
    ({ name, text }) =>
      start.test(text.split(/&&|\|\||[;|] /).at(-1) ?? '') &&
      !NOT_A_TEST_RUN.test([name, ...(text.match(/ --[\w-]+/g) ?? [])].join(' ')),
  );
  return candidates.find(({ name }) => name === 'test') ?? candidates[0];
}

/** The packages whose scripts start a runner; where none does, those that depend on it. A package covers those below it. */
export function packagesRunning(project: Project, start: RegExp, dependency?: string): NodePackage[] {
  const packages = packagesOf(project);
  const starting = packages.filter(({ scripts }) => scripts.some(({ text }) => start.test(text)));
  const covered = new Set(starting.flatMap(({ folder }) => foldersUp(folder)));
  const depending = packages.filter(
    ({ folder, dependencies }) => dependency && dependencies.includes(dependency) && !covered.has(folder),
  );
  const folders = new Set(outermost([...starting, ...depending].map(({ folder }) => folder)));
  return packages.filter(({ folder }) => folders.has(folder));
}

/** A command that starts a runner and takes more arguments. The project's script comes first: it has the settings. */
export function commandFor(each: NodePackage, start: RegExp, program: string): string {
  const script = scriptEndingIn(each, start);
  return script ? each.manager.script(shellWord(script.name)) : `${each.manager.exec} ${program}`;
}

/** Finds a program in a script: `jest --ci`, `node node_modules/jest/bin/jest.js`. */
export function programPattern(name: string): RegExp {
  return new RegExp(String.raw`(^|[\s/])${name}(\.[cm]?js)?(\s|$)`);
}

/** `--flag=GLOB` for a package's production code, so that coverage lists the files that no test loads. */
export function sourceFlags(project: Project, folder: string, flag: string): string[] {
  const sources = project.tree.paths.filter((path) => SOURCE.test(path) && project.classOf(path) === 'production');
  const globs = pathsUnder(folder, sources).map((path) =>
    path.includes('/') ? `${path.split('/')[0]}/**/*${posix.extname(path)}` : `*${posix.extname(path)}`,
  );
  return distinct(globs).map((glob) => `${flag}=${shellWord(glob)}`);
}

/** Those of the packages that the project does not depend on already. */
export function lacking({ dependencies }: NodePackage, ...names: string[]): string[] {
  return names.filter((name) => !dependencies.includes(name));
}
