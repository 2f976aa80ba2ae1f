import { posix } from 'node:path';
import { type Tree, textThroughLinks } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { matchesWildcard } from '../words.js';
import { baseName, folderOf, within } from './paths.js';

/** What pytest is told about where tests are. */
export interface Settings {
  /** Null where the project leaves it to convention. */
  readonly files: readonly string[] | null;
  readonly classes: readonly string[];
  readonly functions: readonly string[];
  /** Folders that are put on the import path, from the repository's root. */
  readonly importRoots: readonly string[];
}

const DEFAULTS: Settings = { files: null, classes: ['Test'], functions: ['test'], importRoots: [] };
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
const SECTION = /^[ \t]*\[(?:pytest|tool:pytest|tool\.pytest(?:\.ini_options)?)\].*$([\s\S]*?)(?=^\[|$(?![\s\S]))/gm;

/** The settings that govern a folder: those of the nearest file that has any. */
export const settingsFor: (folder: string, tree: Tree) => Settings = perTree((folder, tree) => {
  const paths = PYTEST_SETTINGS_FILES.map((name) => within(folder, name)).filter(
    (path) => tree.has(path) || tree.links().has(path),
  );
  if (paths.length > 1) tree.preload(paths);
  for (const path of paths) {
    const section = [...(textThroughLinks(tree, path) ?? '').replaceAll('\r', '').matchAll(SECTION)].map(
      (found) => found[1],
    );
    if (section.length === 0) continue;
    const read = (key: string): string[] | null =>
      (path.endsWith('.toml') ? tomlList : iniList)(section.join('\n'), key);
    return {
      files: read('python_files'),
      classes: read('python_classes') ?? DEFAULTS.classes,
      functions: read('python_functions') ?? DEFAULTS.functions,
      importRoots: (read('pythonpath') ?? []).map((root) => posix.join(folder, root, '.').replace(/^\.$/, '')),
    };
  }
  return folder ? settingsFor(folderOf(folder), tree) : DEFAULTS;
});

// Four lists of words are all that is needed, which is not worth loading two parsers at every start.
function iniList(section: string, key: string): string[] | null {
  const value = new RegExp(String.raw`^[ \t]*${key}[ \t]*[=:](.*(?:\n(?:[ \t#;][^=\n]*)?$)*)`, 'm').exec(section)?.[1];
  return value?.replace(/(^|\s)[#;].*/g, '').match(/[^\s'",]+/g) ?? null;
}

function tomlList(section: string, key: string): string[] | null {
  const string = String.raw`"""[^"]*"""|"[^"\n]*"|'[^'\n]*'`;
  const pattern = String.raw`^[ \t]*${key}[ \t]*=[ \t]*(${string}|\[(?:${string}|[^\]"'])*\])`;
  const value = new RegExp(pattern, 'm').exec(section.replace(/(^|\s)#.*/g, '$1'))?.[1];
  return value?.replace(/^\[|\]$/g, '').match(/[^\s'",]+/g) ?? null;
}

/** For classes and functions, a pattern is a prefix or a wildcard. */
export function namedAs(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => name.startsWith(pattern) || matchesWildcard(pattern, name));
}

export function collects(path: string, tree: Tree): boolean {
  if (!path.endsWith('.py')) return false;
  const name = baseName(path);
  const { files } = settingsFor(folderOf(path), tree);
  if (files) {
    return files.some((pattern) =>
      pattern.includes('/') ? matchesWildcard(`*/${pattern}`, `/${path}`) : matchesWildcard(pattern, name),
    );
  }
  if (/^test_|_test\.py$|^tests\.py$/.test(name)) return true;
  // unittest and Django load every `test*.py`, but most files called `testing.py` are a library's own code.
  const text = name.startsWith('test') ? (tree.text(path) ?? '') : '';
  return text.includes('TestCase') && /^[ \t]+(?:async )?def test/m.test(text);
}
