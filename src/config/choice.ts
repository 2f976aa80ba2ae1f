// Which side's configuration judges a change, and what the change does to it.
import { nullIfRefused } from '../model/errors.js';
import type { CheckOptions } from '../model/options.js';
import type { Comparison, Tree } from '../model/repository.js';
import { defaultConfig } from './defaults.js';
import type { Document } from './document.js';
import { beyondChange, firstFound, inHead, inTree, missingConfig, readConfig } from './files.js';
import type { Config } from './schema.js';

export interface ConfigEdit {
  readonly path: string;
  readonly before: Config;
  readonly after: Config;
}

interface Chosen {
  readonly config: Config;
  readonly source: string | null;
  /** The base's was asked for, and the change's own had to do. */
  readonly selfSupplied: boolean;
  readonly notes: readonly string[];
}

export async function chooseConfig(
  comparison: Comparison,
  paths: readonly string[],
  options: CheckOptions,
): Promise<Chosen> {
  if (options.config === false) return { config: defaultConfig(), source: null, selfSupplied: false, notes: [] };
  const ofHead = firstFound(paths, (path) => inHead(comparison, path, options.configOnDisk));
  const ofBase = options.configFrom === 'base' ? firstFound(paths, (path) => beyondChange(comparison, path)) : null;
  if (options.config !== null && !ofHead && !ofBase) throw missingConfig(options.config);

  const config = ofHead ? await readConfig(ofHead) : defaultConfig();
  const own = { config, source: ofHead?.path ?? null, selfSupplied: false, notes: [] };
  if (options.configFrom === 'head' || sameFile(ofHead, ofBase)) return own;

  const trusted = ofBase && (await readIfValid(ofBase));
  if (trusted) {
    const note = `The base's \`${ofBase.path}\` judges this change; the head's configuration differs from it.`;
    return { config: trusted, source: ofBase.path, selfSupplied: false, notes: [note] };
  }
  const cause = ofBase ? `The base's \`${ofBase.path}\` is not valid` : 'The base has no configuration';
  const note = `${cause}, so ${ofHead ? `the head's \`${ofHead.path}\` is` : 'the defaults are'} used.`;
  return { ...own, selfSupplied: ofHead !== null, notes: [note] };
}

export async function editOf({ base, head }: Comparison, paths: readonly string[]): Promise<ConfigEdit | null> {
  if (paths.every((path) => base.blobId(path) === head.blobId(path))) return null;
  const fileIn = (tree: Tree): Document | null => firstFound(paths, (path) => inTree(tree, path));
  const [old, current] = [fileIn(base), fileIn(head)];
  const path = (current ?? old)?.path;
  const [before, after] = await Promise.all([readIfValid(old), readIfValid(current)]);
  return path && before && after ? { path, before, after } : null;
}

function sameFile(left: Document | null, right: Document | null): boolean {
  return left && right ? left.path === right.path && left.bytes.equals(right.bytes) : left === right;
}

async function readIfValid(file: Document | null): Promise<Config | null> {
  return file ? readConfig(file).catch(nullIfRefused) : defaultConfig();
}
