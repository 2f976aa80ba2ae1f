import { posix } from 'node:path';
import { type PathConditionsMap, resolveExports, resolveImports } from 'resolve-pkg-maps';
import { distinct } from '../../../model/collections.js';
import type { Tree } from '../../../model/repository.js';
import { asObject, findFile } from './files.js';
import { type Package, targetsIn } from './packages.js';
import { compilerSettings } from './tsconfig.js';

const BUILD_FOLDERS = /^((dist|build|lib|out|output|esm?|cjs|mjs|umd|types|es\d+)\/)+/;

const BUNDLERS = ['rollup', 'rolldown', 'tsup', 'tsdown'];
const NAMED_INPUT = /(?<![\w/-])([\w/-]+)['"]?:\s*['"]((?:\.\/)?src\/[^'"]+)['"]/g;

/** The targets that an `exports` or `imports` map gives a subpath. No condition is preferred: the source is wanted. */
export function mappedTargets(map: unknown, subpath: string): string[] {
  const resolve = (conditions: string): string[] => {
    try {
      return subpath.startsWith('#')
        ? resolveImports(map as PathConditionsMap, subpath, conditions.split(' '))
        : resolveExports(map as PathConditionsMap, subpath.slice('./'.length), conditions.split(' '));
    } catch {
      // The subpath is not mapped under these conditions.
      return [];
    }
  };
  return map ? distinct(distinct(conditionsIn(map)).flatMap(resolve)) : [];
}

/** For each target of a map, the conditions that lead to it, between spaces. */
function conditionsIn(value: unknown): string[] {
  if (typeof value === 'string') return [''];
  return Object.entries(asObject(value)).flatMap(([key, inner]) =>
    conditionsIn(inner).map((rest) => (/^[.#\d]/.test(key) ? rest : `${key} ${rest}`)),
  );
}

/** The source file behind `name` (subpath `.`) or `name/subpath` (`./subpath`). */
export function entryPoint(owner: Package, subpath: string, tree: Tree): string | undefined {
  const { manifest } = owner;
  const fields = subpath === '.' ? targetsIn([manifest.source, manifest.module, manifest.main, manifest.types]) : [];
  return sourceOf(owner, [...mappedTargets(manifest.exports, subpath), ...fields, subpath], tree);
}

/** The first of a package's targets that is tracked as source, or whose source is. */
export function sourceOf({ folder }: Package, targets: readonly string[], tree: Tree): string | undefined {
  const { outDir, rootDir } = compilerSettings(posix.join(folder, 'tsconfig.json'), tree);
  const candidates = targets.flatMap((target) => {
    const relative = posix.normalize(target).replace(/\.d(\.[cm]?)ts$/, '$1js');
    const path = posix.join(folder, relative);
    const stem = relative.replace(BUILD_FOLDERS, '').replace(/(\.(esm?|cjs|umd|min))?\.[cm]?js$/, '');
    const configured =
      outDir && path.startsWith(`${outDir}/`)
        ? [(rootDir ?? posix.join(folder, 'src')) + path.slice(outDir.length)]
        : [];
    const sources = [
      ...bundlerInputs(folder, stem, tree),
      ...configured,
      ...['src', 'source', 'lib', '.'].map((root) => posix.join(folder, root, stem)),
    ];
    // A built file may be tracked as well, but it is the source that a pull request changes.
    return /^(dist|build|out)\//.test(relative) ? [...sources, path] : [path, ...sources];
  });
  return candidates
    .map((candidate) => findFile(candidate, tree))
    .find((path) => path && !/(\.d\.[cm]?ts|\.json)$/.test(path));
}

/** The file that a bundler's configuration gives for an output's name, as in `input: { cli: 'src/node/cli.ts' }`. */
function bundlerInputs(folder: string, output: string, tree: Tree): string[] {
  return BUNDLERS.flatMap((name) => findFile(posix.join(folder, `${name}.config`), tree) ?? [])
    .flatMap((path) => [...(tree.text(path) ?? '').matchAll(NAMED_INPUT)])
    .flatMap(([, name, input = '']) => (name === output ? [posix.join(folder, input)] : []));
}
