import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import type { Workbench } from './worker.js';

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

/** The entry points of a file's package that an earlier build left in the tree, with their text. */
export function builtEntriesOf(workbench: Workbench, path: string): [path: string, text: string][] {
  const folder = posix.dirname(path);
  const manifest = workbench.text(posix.join(folder, 'package.json'));
  if (manifest === undefined) return folder === '.' ? [] : builtEntriesOf(workbench, folder);
  const { main, module, exports, bin } = parseJson(manifest) ?? {};
  return stringsIn([main, module, exports, bin])
    .flatMap((entry) => ['', '.js', '/index.js'].map((ending) => posix.join(folder, entry + ending)))
    .filter((entry) => /\.[cm]?js$/.test(entry) && !entry.startsWith('../') && workbench.text(entry) === undefined)
    .flatMap((entry): [string, string][] => {
      const file = join(workbench.folders.dir, entry);
      // A link may lead out of the tree, where nothing is edited.
      return existsSync(file) && realpathSync(file) === file ? [[entry, readFileSync(file, 'utf8')]] : [];
    });
}
