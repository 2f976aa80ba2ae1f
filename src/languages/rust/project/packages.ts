import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { memoizeWeakly } from '../../../model/collections.js';
import type { Tree } from '../../../model/repository.js';

export interface Package {
  /** With its closing slash; empty at the top of the repository. */
  readonly folder: string;
  readonly name: string;
  /** The name by which code knows its library. */
  readonly crate: string;
  readonly library: string | undefined;
  readonly defaultFeatures: readonly unknown[];
}

interface Manifest {
  readonly package?: { readonly name?: unknown };
  readonly features?: { readonly default?: unknown };
  readonly lib?: { readonly name?: unknown; readonly path?: unknown };
}

function readManifest(text: string): Manifest {
  try {
    return parse(text);
  } catch {
    return {};
  }
}

/** The deepest first. */
export const packagesOf = memoizeWeakly((tree: Tree): Package[] => {
  const manifests = tree.paths.filter((path) => /(^|\/)Cargo\.toml$/.test(path));
  tree.preload(manifests);
  return manifests
    .toSorted((left, right) => right.length - left.length)
    .flatMap((path) => {
      const { package: { name } = {}, lib, features } = readManifest(tree.text(path) ?? '');
      if (typeof name !== 'string') return [];
      const folder = path.slice(0, -'Cargo.toml'.length);
      const library = posix.join(folder, String(lib?.path ?? 'src/lib.rs'));
      const crate = String(lib?.name ?? name).replaceAll('-', '_');
      return {
        folder,
        name,
        crate,
        library: tree.has(library) ? library : undefined,
        defaultFeatures: [features?.default].flat(),
      };
    });
});

export function packageOf(path: string, tree: Tree): Package | undefined {
  return packagesOf(tree).find(({ folder }) => path.startsWith(folder));
}
