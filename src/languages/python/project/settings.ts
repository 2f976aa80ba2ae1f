import { posix } from 'node:path';
import { type Tree, textThroughLinks } from '../../../model/repository.js';
import { fnmatch } from '../../../model/wildcard.js';
import { perTree } from '../../per-tree.js';
import { folderOf, within } from './paths.js';
import { parseSettings } from './settings-files.js';

/** What pytest is told about where tests are. */
export interface PytestSettings {
  /** Null where the project leaves it to convention. */
  readonly files: readonly string[] | null;
  readonly classes: readonly string[];
  readonly functions: readonly string[];
  /** Folders that are put on the import path, from the repository's root. */
  readonly importRoots: readonly string[];
}

const DEFAULTS: PytestSettings = { files: null, classes: ['Test'], functions: ['test'], importRoots: [] };
/** In pytest's order of precedence. */
export const PYTEST_SETTINGS_FILES = [
  'pytest.toml',
  '.pytest.toml',
  'pytest.ini',
  '.pytest.ini',
  'pyproject.toml',
  'tox.ini',
  'setup.cfg',
];
/** Where those files keep them. */
export const PYTEST_TABLES = [['tool', 'pytest', 'ini_options'], ['tool', 'pytest'], ['tool:pytest'], ['pytest']];

/** The settings that govern a folder: those of the nearest file that has any. */
export const settingsFor: (folder: string, tree: Tree) => PytestSettings = perTree((folder, tree) => {
  const paths = PYTEST_SETTINGS_FILES.map((name) => within(folder, name)).filter(
    (path) => tree.has(path) || tree.links().has(path),
  );
  if (paths.length > 1) tree.preload(paths);
  for (const path of paths) {
    const table = tableOf(textThroughLinks(tree, path) ?? '', path);
    if (!table) continue;
    const read = (key: string): string[] | null => itemsOf(table[key]);
    return {
      files: read('python_files'),
      classes: read('python_classes') ?? DEFAULTS.classes,
      functions: read('python_functions') ?? DEFAULTS.functions,
      importRoots: (read('pythonpath') ?? []).map((root) => posix.join(folder, root, '.').replace(/^\.$/, '')),
    };
  }
  return folder ? settingsFor(folderOf(folder), tree) : DEFAULTS;
});

type Table = Readonly<Record<string, unknown>>;

function tableOf(text: string, path: string): Table | undefined {
  if (!text.includes('pytest')) return undefined;
  try {
    const settings = parseSettings(text, path) as Table | undefined;
    return PYTEST_TABLES.map((keys) => keys.reduce((table, key) => table?.[key] as Table | undefined, settings)).find(
      Boolean,
    );
  } catch {
    // pytest refuses the file too, and says why.
    return undefined;
  }
}

/** A list, or a string of words. */
function itemsOf(value: unknown): string[] | null {
  return [value ?? []]
    .flat()
    .join('\n')
    .replace(/(^|\s)[#;].*/g, '')
    .match(/[^\s'",]+/g);
}

/** For classes and functions, a pattern is a prefix or a wildcard. */
export function namedAs(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => name.startsWith(pattern) || fnmatch(pattern, name));
}
