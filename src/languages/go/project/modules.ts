import { posix } from 'node:path';
import { groupBy, memoizeWeakly } from '../../../model/collections.js';
import type { ModuleTarget, Namespaces } from '../../../model/language.js';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { declaring } from './declarations.js';

/** Ends the id of the second package that a folder may hold, which sees the first from outside. */
const EXTERNAL_TESTS = '#test';

const filesByFolder = memoizeWeakly((tree: Tree) =>
  groupBy(
    tree.paths.filter((path) => path.endsWith('.go')),
    (path) => posix.dirname(path),
  ),
);

export const moduleNameIn = (manifest: string): string | undefined =>
  /^\s*module[\s(]+"?([^\s"]+)/m.exec(manifest)?.[1];

/** The longest path first, since modules may lie inside each other. */
const modulesIn = memoizeWeakly((tree: Tree): { name: string; folder: string }[] => {
  const manifests = tree.paths.filter((path) => /(^|\/)go\.mod$/.test(path) && !/(^|\/)(vendor|testdata)\//.test(path));
  tree.preload(manifests);
  return manifests
    .flatMap((path) => {
      const name = moduleNameIn(tree.text(path) ?? '');
      return name ? [{ name, folder: posix.dirname(path) }] : [];
    })
    .sort((left, right) => right.name.length - left.name.length);
});

export function packageNameOf(path: string, tree: Tree): string {
  return /^package\s+(\w+)/m.exec(tree.text(path) ?? '')?.[1] ?? '';
}

function moduleOf(path: string, tree: Tree): string {
  const isExternal = path.endsWith('_test.go') && packageNameOf(path, tree).endsWith('_test');
  return posix.dirname(path) + (isExternal ? EXTERNAL_TESTS : '');
}

export const namespaces: Namespaces = {
  moduleOf,
  declaring,
  filesOf: perTree((module, tree) => {
    const files = filesByFolder(tree).get(module.replace(EXTERNAL_TESTS, '')) ?? [];
    tree.preload(files);
    return files.filter((path) => moduleOf(path, tree) === module);
  }),
};

export function resolveModule(specifier: string, fromPath: string, tree: Tree): ModuleTarget {
  if (specifier.startsWith('.')) return { kind: 'internal', path: posix.join(posix.dirname(fromPath), specifier) };
  const modules = modulesIn(tree);
  const path = modules
    .filter(({ name }) => `${specifier}/`.startsWith(`${name}/`))
    .map(({ name, folder }) => posix.join(folder, `.${specifier.slice(name.length)}`))
    .find((folder) => filesByFolder(tree).has(folder));
  if (path !== undefined) return { kind: 'internal', path };
  // Without a `go.mod`, nothing says under which path the repository is imported.
  return { kind: modules.length === 0 && specifier.includes('.') ? 'unknown' : 'external' };
}

export function testFilesOfPackage(importPath: string, tree: Tree): string[] {
  const target = resolveModule(importPath, '', tree);
  const files = target.kind === 'internal' ? filesByFolder(tree).get(target.path) : undefined;
  return files?.filter((path) => path.endsWith('_test.go')) ?? [];
}
