import { groupBy, memoizeWeakly } from '../../../model/collections.js';
import type { ModuleTarget } from '../../../model/language.js';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { baseName, folderOf, inTestFolder, upwards, within } from './paths.js';
import { settingsFor } from './settings.js';
import { STANDARD_LIBRARY } from './standard-library.js';

const EXTERNAL: ModuleTarget = { kind: 'external' };
const UNKNOWN: ModuleTarget = { kind: 'unknown' };
const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'manage.py', 'requirements.txt'];
const SOURCE_FOLDERS = ['src', 'lib', 'python'];
const NOT_INSTALLED = /(^|\/)(docs?|examples?|tests?|fixtures|vendor|_vendor|third_party|site-packages)(\/|$)/;

/** Every module and folder of modules, without `.py`, by its last name. */
const stemsByName = memoizeWeakly((tree: Tree) => {
  const stems = new Set<string>();
  for (const path of tree.paths) {
    if (!path.endsWith('.py')) continue;
    for (let stem = path.slice(0, -3); stem && !stems.has(stem); stem = folderOf(stem)) stems.add(stem);
  }
  return { stems, byName: groupBy(stems, baseName) };
});

/** The folders from which a module, given with slashes, could be imported. */
const rootsOf = perTree((module, tree): ReadonlySet<string> => {
  const stems = stemsByName(tree).byName.get(baseName(module)) ?? [];
  const fitting = stems.filter((stem) => stem === module || stem.endsWith(`/${module}`));
  return new Set(fitting.map((stem) => stem.slice(0, Math.max(0, stem.length - module.length - 1))));
});

/** Where an import in this folder looks first, in order. */
const nearRoots = perTree((folder, tree): readonly string[] => {
  const above = upwards(folder).flatMap((root) => [root, ...SOURCE_FOLDERS.map((name) => within(root, name))]);
  return [...above.filter((root) => isImportRoot(root, tree)), ...settingsFor(folder, tree).importRoots];
});

function isPackage(folder: string, tree: Tree): boolean {
  return tree.has(within(folder, '__init__.py'));
}

function isProject(folder: string, tree: Tree): boolean {
  return folder === '' || baseName(folder) === 'src' || PROJECT_FILES.some((name) => tree.has(within(folder, name)));
}

/** Nothing inside a package is importable by its own name alone. */
function isImportRoot(folder: string, tree: Tree): boolean {
  return (
    isProject(folder, tree) || !(isPackage(folder, tree) || (isPackage(folderOf(folder), tree) && folderOf(folder)))
  );
}

function fileOf(stem: string, tree: Tree): string | undefined {
  return [within(stem, '__init__.py'), `${stem}.py`].find((path) => tree.has(path));
}

function pathOf(stem: string, tree: Tree): string | undefined {
  return fileOf(stem, tree) ?? (stem === '' || stemsByName(tree).stems.has(stem) ? stem : undefined);
}

function targetAt(path: string | undefined): ModuleTarget {
  return path === undefined ? EXTERNAL : { kind: 'internal', path };
}

export function resolveModule(specifier: string, fromPath: string, tree: Tree): ModuleTarget {
  const dots = specifier.search(/[^.]|$/);
  const module = specifier.slice(dots).replaceAll('.', '/');
  if (dots > 0) {
    const folder = upwards(folderOf(fromPath))[dots - 1];
    return folder === undefined ? UNKNOWN : targetAt(pathOf(within(folder, module), tree));
  }
  const top = module.split('/')[0] ?? '';
  if (STANDARD_LIBRARY.has(top)) {
    const root = ['', 'src'].find((folder) => fileOf(within(folder, top), tree));
    return root === undefined ? EXTERNAL : targetAt(pathOf(within(root, module), tree));
  }
  return rootsOf(module, tree).size === 0 ? EXTERNAL : resolveAbsolute(module, fromPath, tree);
}

function resolveAbsolute(module: string, fromPath: string, tree: Tree): ModuleTarget {
  const roots = rootsOf(module, tree);
  const fileUnder = (root: string): string | undefined => fileOf(within(root, module), tree);
  // A script may import its namesake from elsewhere, while a package imports its own parts through its own name.
  const isOther = (root: string): boolean => fileUnder(root) !== fromPath || baseName(fromPath) === '__init__.py';
  const near = nearRoots(folderOf(fromPath), tree).filter((root) => roots.has(root) && isOther(root));
  // Test folders often mirror the packages that they test.
  const mirrors = (root: string): boolean => inTestFolder(root) && !tree.has(`${within(root, module)}.py`);
  const nearest = near.find((root) => fileUnder(root) && !mirrors(root));
  if (nearest !== undefined) return targetAt(fileUnder(nearest));

  const far = [...roots].filter((root) => isImportRoot(root, tree) && isOther(root));
  const top = module.split('/')[0] ?? '';
  const installed = far.filter(
    (root) => !NOT_INSTALLED.test(root) && (isProject(root, tree) || isPackage(within(root, top), tree)),
  );
  const files = installed.flatMap((root) => fileUnder(root) ?? []);
  if (files.length > 0) return files.length === 1 ? targetAt(files[0]) : UNKNOWN;

  // A folder with an `__init__.py` is still a root when the tests are started in it.
  const above = upwards(folderOf(fromPath)).filter((root) => roots.has(root) && isOther(root));
  const started = above.find((root) => inTestFolder(root) || module.includes('/'));
  const root = near.find((folder) => !mirrors(folder)) ?? installed[0] ?? near[0] ?? started;
  if (root !== undefined) return targetAt(pathOf(within(root, module), tree));

  const loose = far.flatMap((folder) => fileUnder(folder) ?? []);
  if (loose.length === 1 && (module.includes('/') || extendsImportPath(fromPath, tree))) return targetAt(loose[0]);
  return loose.length > 0 ? UNKNOWN : EXTERNAL;
}

function extendsImportPath(path: string, tree: Tree): boolean {
  const conftests = upwards(folderOf(path)).map((folder) => within(folder, 'conftest.py'));
  return [path, ...conftests].some((file) => tree.has(file) && tree.text(file)?.includes('sys.path'));
}

export function submodule(modulePath: string, name: string, tree: Tree): string | undefined {
  if (baseName(modulePath) === '__init__.py') return pathOf(within(folderOf(modulePath), name), tree);
  if (tree.has(modulePath)) return undefined;
  const own = pathOf(within(modulePath, name), tree);
  if (own !== undefined) return own;
  // A namespace package may have portions in several projects.
  const portion = within(baseName(modulePath), name);
  const [root, ...others] = rootsOf(portion, tree);
  return root === undefined || others.length > 0 ? undefined : pathOf(within(root, portion), tree);
}

/** The file of the nearest package around a module. */
export function enclosingModule(path: string, tree: Tree): string | undefined {
  return upwards(folderOf(path))
    .slice(0, -1)
    .map((folder) => within(folder, '__init__.py'))
    .find((file) => file !== path && tree.has(file));
}
