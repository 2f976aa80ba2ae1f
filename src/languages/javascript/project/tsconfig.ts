import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { asObject, foldersOf, type Json, matchStar } from './files.js';
import { packagesNamed, targetsIn } from './packages.js';

/** With paths from the repository's root. */
interface CompilerSettings {
  readonly baseUrl?: string;
  readonly outDir?: string;
  readonly rootDir?: string;
  /** `folder` is that of the file which sets them. */
  readonly paths?: { readonly folder: string; readonly map: Json };
}

const readConfig = perTree((path, tree): Json => asObject(tree.has(path) ? parse(tree.text(path) ?? '') : undefined));

export const compilerSettings = perTree((path, tree) => settingsOf(path, tree, []));

function settingsOf(path: string, tree: Tree, extending: readonly string[]): CompilerSettings {
  if (extending.includes(path)) return {};
  const folder = posix.dirname(path);
  const config = readConfig(path, tree);
  const options = asObject(config.compilerOptions);
  const bases = targetsIn(config.extends).flatMap((base) => configAt(base, folder, tree) ?? []);
  const folders = ['baseUrl', 'outDir', 'rootDir'].flatMap((name) => {
    const value = options[name];
    return typeof value === 'string' ? [{ [name]: posix.join(folder, value).replace(/\/$/, '') }] : [];
  });
  const paths = options.paths ? { paths: { folder, map: asObject(options.paths) } } : {};
  return Object.assign({}, ...bases.map((base) => settingsOf(base, tree, [...extending, path])), ...folders, paths);
}

function configAt(specifier: string, folder: string, tree: Tree): string | undefined {
  const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const root = specifier.startsWith('.') ? undefined : packagesNamed(name, tree)[0]?.folder;
  const path = root === undefined ? posix.join(folder, specifier) : posix.join(root, rest);
  return [path, `${path}.json`, posix.join(path, 'tsconfig.json')].find((candidate) => tree.has(candidate));
}

/** The settings that may apply in a folder, nearest first, with those of the projects that each refers to. */
const settingsAround = perTree((folder, tree): CompilerSettings[] =>
  foldersOf(posix.join(folder, 'file'))
    .flatMap((each) => ['tsconfig.json', 'jsconfig.json', 'tsconfig.base.json'].map((name) => posix.join(each, name)))
    .filter((path) => tree.has(path))
    .flatMap((path) => {
      const references = targetsIn(readConfig(path, tree).references).flatMap(
        (target) => configAt(`./${target}`, posix.dirname(path), tree) ?? [],
      );
      return [path, ...references.filter((reference) => posix.dirname(reference) === posix.dirname(path))];
    })
    .map((path) => compilerSettings(path, tree)),
);

/** Where `paths` sends a specifier, best match first. */
export function pathsTargets(specifier: string, fromPath: string, tree: Tree): string[] {
  return settingsAround(posix.dirname(fromPath), tree).flatMap(({ baseUrl, paths }) =>
    Object.entries(paths?.map ?? {})
      .sort(([a], [b]) => Number(a.includes('*')) - Number(b.includes('*')) || b.indexOf('*') - a.indexOf('*'))
      .flatMap(([pattern, targets]) => {
        const star = matchStar(pattern, specifier);
        if (star === undefined) return [];
        return targetsIn(targets).map((target) =>
          posix.join(
            baseUrl ?? paths?.folder ?? '.',
            target.replace('*', () => star),
          ),
        );
      }),
  );
}

export function baseUrls(fromPath: string, tree: Tree): string[] {
  return settingsAround(posix.dirname(fromPath), tree).flatMap(({ baseUrl }) => baseUrl ?? []);
}
