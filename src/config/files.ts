// Where a configuration comes from: the disk, the head or the base.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../model/errors.js';
import type { CheckOptions } from '../model/options.js';
import type { Comparison, Tree } from '../model/repository.js';
import { defaultConfig } from './defaults.js';
import { type Document, documentOnDisk, parseDocument } from './document.js';
import type { Config } from './schema.js';

const CONFIG_NAMES = ['yml', 'yaml', 'json', 'toml'].map((extension) => `.pr-test-guard.${extension}`);

export async function readConfig(file: Document): Promise<Config> {
  const [document, { configSchema }, { validate }] = await Promise.all([
    parseDocument(file),
    import('./schema.js'),
    import('./validation.js'),
  ]);
  return validate(configSchema, document, file.path, 'Correct it, and check it with `pr-test-guard validate-config`.');
}

/** The configuration on disk, with no change in view. */
export async function configOnDisk(
  root: string,
  choice: Pick<CheckOptions, 'cwd' | 'config'>,
): Promise<{ readonly config: Config; readonly source: string | null }> {
  const file = choice.config === false ? null : firstFound(configPaths(root, choice), (path) => onDisk(root, path));
  if (file) return { config: await readConfig(file), source: file.path };
  if (typeof choice.config === 'string') throw missingConfig(choice.config);
  return { config: defaultConfig(), source: null };
}

/** The paths to try, in order, relative to the root. */
export function configPaths(root: string, { cwd, config }: Pick<CheckOptions, 'cwd' | 'config'>): readonly string[] {
  if (typeof config !== 'string') return CONFIG_NAMES;
  const file = resolve(realpathSync(cwd), config);
  // The root has its links resolved, and an absolute path may lead into it through one.
  const folder = isOutside(relative(root, file)) && existsSync(file) ? realpathSync(dirname(file)) : dirname(file);
  return [relative(root, join(folder, basename(file))).replaceAll(sep, '/')];
}

export function firstFound(paths: readonly string[], find: (path: string) => Document | null): Document | null {
  for (const path of paths) {
    const file = find(path);
    if (file) return file;
  }
  return null;
}

function onDisk(root: string, path: string): Document | null {
  return documentOnDisk(resolve(root, path), isOutside(path) ? resolve(root, path) : path);
}

export function inTree(tree: Tree, path: string): Document | null {
  const bytes = tree.bytes(path);
  return bytes ? { path, bytes } : null;
}

/** The file that the change itself brings, or leaves as it is. */
export function inHead({ root, head, base, target }: Comparison, path: string, fromDisk: boolean): Document | null {
  const isBare = !existsSync(join(root, '.git'));
  if (fromDisk && !isBare) return onDisk(root, path);
  return inTree(head, path) ?? (base.has(path) || target.has(path) ? null : onDisk(root, path));
}

/** A file that the change cannot have touched: the base's, or one that git does not track. */
export function beyondChange({ root, head, target }: Comparison, path: string): Document | null {
  if (target.has(path)) return inTree(target, path);
  if (head.has(path)) return null;
  const file = onDisk(root, path);
  // A tree lists no links, so a link may well be the change's own.
  return file && (isOutside(path) || realpathSync.native(join(root, path)) === join(realpathSync.native(root), path))
    ? file
    : null;
}

export function missingConfig(typed: string): UserError {
  return new UserError(
    `The configuration ${typed} does not exist.`,
    'Correct the path, or leave it out to use .pr-test-guard.yml or the defaults.',
  );
}

function isOutside(path: string): boolean {
  return isAbsolute(path) || path.split(/[\\/]/)[0] === '..';
}
