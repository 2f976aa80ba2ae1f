// A module is a package: all files whose folder spells its name, below any source root.
import { posix } from 'node:path';
import { append, groupBy, memoizeWeakly } from '../../../model/collections.js';
import type { ModuleTarget, Namespaces } from '../../../model/language.js';
import type { Tree } from '../../../model/repository.js';
import { GLOBALS } from '../builtins.js';

const STANDARD_ROOT = /^(.*?\/)?src\/[^/]+\/java\d*(\/|$)/;
const DECLARATION = /^\s*package\s+([\w.]+)\s*;/m;

interface Packages {
  readonly files: ReadonlyMap<string, readonly string[]>;
  readonly byFolder: ReadonlyMap<string, string>;
}

const packagesIn = memoizeWeakly((tree: Tree): Packages => {
  const folders = new Map<string, string[]>();
  for (const path of tree.paths) if (path.endsWith('.java')) append(folders, posix.dirname(path), path);
  // Outside the standard layout, only a file's own declaration tells where the root is.
  tree.preload([...folders].flatMap(([folder, paths]) => (STANDARD_ROOT.test(folder) ? [] : paths.slice(0, 1))));
  const files = new Map<string, string[]>();
  const byFolder = new Map<string, string>();
  for (const [folder, paths] of folders) {
    const name = STANDARD_ROOT.test(folder)
      ? folder.replace(STANDARD_ROOT, '').replaceAll('/', '.')
      : (DECLARATION.exec(tree.text(paths[0] ?? '') ?? '')?.[1] ?? '');
    byFolder.set(folder, name);
    for (const path of paths) append(files, name, path);
  }
  return { files, byFolder };
});

export const namespaces: Namespaces = {
  moduleOf: (path, tree) => packagesIn(tree).byFolder.get(posix.dirname(path)) ?? '',
  filesOf: (module, tree) => packagesIn(tree).files.get(module) ?? [],
  extendingFiles: () => [],
  declaring,
  filesLoadedBy,
};

const filesByType = memoizeWeakly((tree: Tree) =>
  groupBy([...packagesIn(tree).files.values()].flat(), (path) => posix.basename(path, '.java')),
);

/** A class loads those that it names. Its own package, an import and a full name all spell the other's package. */
function filesLoadedBy(path: string, tree: Tree): string[] {
  const code = (tree.text(path) ?? '').replace(/^\s*(\/?\*|\/\/).*/gm, '');
  return [...new Set(code.match(/[\p{L}\d_$]+/gu))]
    .flatMap((word) => filesByType(tree).get(word) ?? [])
    .filter((file) => file !== path && code.includes(namespaces.moduleOf(file, tree)));
}

/** A type has a file of its own name, unless it is a second one in another's file. */
function declaring(paths: readonly string[], name: string, tree: Tree): readonly string[] {
  const own = paths.filter((path) => path.endsWith(`/${name}.java`) || path === `${name}.java`);
  if (own.length > 0 || !/^[A-Z]\w*[a-z]\w*$/.test(name) || GLOBALS.has(name)) return own;
  tree.preload(paths);
  const declaration = new RegExp(`^([a-z]+ )*(class|interface|enum|record) ${name}\\b`, 'm');
  return paths.filter((path) => tree.bytes(path)?.includes(name) && declaration.test(tree.text(path) ?? ''));
}

export function resolveModule(specifier: string, _from: string, tree: Tree): ModuleTarget {
  return packagesIn(tree).files.has(specifier) ? { kind: 'internal', path: specifier } : { kind: 'external' };
}
