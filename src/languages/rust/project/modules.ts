import type { ModuleTarget, Namespaces } from '../../../model/language.js';
import type { Tree } from '../../../model/repository.js';
import { wordPattern } from '../../../model/words.js';
import { perTree } from '../../per-tree.js';
import { ancestryOf, parentOf, submodule } from './module-files.js';
import { packageOf, packagesOf } from './packages.js';

const STANDARD = /^(std|core|alloc|proc_macro)$/;

/** `specifier` is a path such as `crate::cart`, as seen from the top of the file. */
export function resolveModule(specifier: string, from: string, tree: Tree): ModuleTarget {
  const [first = '', ...rest] = specifier.split('::');
  const step = (file: string | undefined, name: string): string | undefined =>
    file && (name === 'self' ? file : name === 'super' ? parentOf(file, tree) : submodule(file, name, tree));
  const start = first === 'crate' ? crateRootOf(from, tree) : (step(from, first) ?? libraryNamed(first, from, tree));
  const path = rest.reduce(step, start);
  if (path) return { kind: 'internal', path };
  return { kind: !start && isOutsideCrate(first, from, tree) ? 'external' : 'unknown' };
}

function crateRootOf(path: string, tree: Tree): string {
  const top = ancestryOf(path, tree).at(-1) as string;
  // A module that a macro or a `#[path]` declares has no parent in sight.
  const isRoot = /(^|\/)(lib|main)\.rs$|(^|\/)(bin|tests|benches|examples)\//.test(top);
  return isRoot ? top : (packageOf(path, tree)?.library ?? top);
}

export function libraryNamed(crate: string, from: string, tree: Tree): string | undefined {
  const named = packagesOf(tree).filter((each) => each.crate === crate);
  return (named.find(({ folder }) => from.startsWith(folder)) ?? named.at(-1))?.library;
}

/** A dependency that is given another name may be one of the workspace. */
export function isOutsideCrate(name: string, from: string, tree: Tree): boolean {
  return STANDARD.test(name) || dependenciesIn(packageOf(from, tree)?.folder ?? '', tree).has(name);
}

const DEPENDENCY = /^(?:([\w-]+)(?:\.\w+)? *=(?!.*\bpath\b)|\[.*dependencies\.([\w-]+)\])/gm;

/** The keys of a package's manifest that may name a crate from outside, as code spells them. */
const dependenciesIn = perTree((folder, tree): ReadonlySet<string> => {
  const found = [...(tree.text(`${folder}Cargo.toml`) ?? '').matchAll(DEPENDENCY)];
  return new Set(found.map(([, key, table = '']) => (key ?? table).replaceAll('-', '_')));
});

const IMPL_HEADER = /^[ \t]*(?:unsafe )?impl\b[^{;]*/gm;

/** For each file of a package, the headers of its `impl` blocks. */
const implHeadersIn = perTree((folder, tree): { path: string; headers: string }[] => {
  const paths = tree.paths.filter((path) => path.startsWith(folder) && path.endsWith('.rs'));
  tree.preload(paths);
  return paths.map((path) => ({ path, headers: tree.text(path)?.match(IMPL_HEADER)?.join('\n') ?? '' }));
});

/** A module is one file, but any file of the package may hold an `impl` of a type. */
export const namespaces: Namespaces = {
  moduleOf: (path) => path,
  filesOf: (module) => [module],
  extendingFiles: (path, tree, type) => {
    const extending = new RegExp(`(\\bimpl|\\bfor|>)\\s+[&\\w:' ]*${wordPattern(type).source}`);
    return implHeadersIn(packageOf(path, tree)?.folder ?? '', tree)
      .filter(({ headers }) => headers.includes(type) && extending.test(headers))
      .map((file) => file.path);
  },
};
