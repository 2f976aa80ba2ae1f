import { posix } from 'node:path';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { asObject, foldersOf, type Json } from './files.js';

export interface Package {
  readonly folder: string;
  readonly manifest: Json;
  /** Of every kind, each with its version range. */
  readonly dependencies: ReadonlyMap<string, string>;
}

const DEPENDENCY_FIELDS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];

export const packageIn = perTree((folder, tree): Package | undefined => {
  const path = posix.join(folder, 'package.json');
  if (!tree.has(path)) return undefined;
  const manifest = parseManifest(tree.text(path) ?? '');
  const entries = DEPENDENCY_FIELDS.flatMap((field) => Object.entries(asObject(manifest[field])));
  return { folder, manifest, dependencies: new Map(entries.map(([name, range]) => [name, String(range)])) };
});

function parseManifest(text: string): Json {
  try {
    return asObject(JSON.parse(text));
  } catch {
    // It declares nothing, so the packages that it would name stay unknown.
    return {};
  }
}

/** The packages around a file, nearest first. */
export function packagesAround(path: string, tree: Tree): Package[] {
  return foldersOf(path).flatMap((folder) => packageIn(folder, tree) ?? []);
}

export function nearestPackage(path: string, tree: Tree): Package | undefined {
  return packagesAround(path, tree)[0];
}

const allPackages = perTree((_, tree): Package[] => {
  const manifests = tree.paths.filter(
    (path) => /(^|\/)package\.json$/.test(path) && !/(^|\/)node_modules\//.test(path),
  );
  tree.preload(manifests);
  return manifests.flatMap((path) => packageIn(posix.dirname(path), tree) ?? []);
});

/** The repository's packages of this name. Those that tests keep as samples count only where there is no other. */
export function packagesNamed(name: string, tree: Tree): Package[] {
  const named = allPackages('', tree).filter(({ manifest }) => manifest.name === name);
  const real = named.filter(
    ({ folder }) => !/(^|\/)(_*(fixtures?|tests?|mocks)_*|examples?|templates?|dist)(\/|$)/.test(folder),
  );
  return real.length > 0 ? real : named;
}

/** Every path in a field such as `bin` or an entry of `exports`, whatever its conditions. */
export function targetsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(asObject(value)).flatMap(targetsIn);
}
