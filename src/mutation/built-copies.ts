import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isKept } from '../execution/scratch/kept.js';
import type { Project } from '../model/change.js';
import { memoize, once } from '../model/collections.js';
import { wordsIn } from '../model/words.js';

const SHARE_OF_NAMES = 0.5;
const BUILD_FOLDER = /(^|\/)(dist|build|out)\//;

/**
 * Finds the files of a scratch tree that may be builds of a source file, such as `dist/index.js`: code in its
 * language, untracked or in a build folder, that holds most of the names which it defines.
 */
export function builtCopyFinder(dir: string, head: Project): (path: string) => readonly string[] {
  const candidates = once(() => codeUnder(dir, '', head));
  const namesIn = memoize((path: string) => new Set(wordsIn(readFileSync(join(dir, path), 'utf8'))));
  return memoize((path: string) => {
    const definitions = head.facts(path)?.definitions ?? [];
    const names = definitions.flatMap(({ kind, name }) => (kind === 'code' ? [] : wordsIn(name).slice(-1)));
    return candidates()
      .filter((other) => head.languageOf(other) === head.languageOf(path))
      .filter((other) => names.filter((name) => namesIn(other).has(name)).length > names.length * SHARE_OF_NAMES);
  });
}

function codeUnder(dir: string, folder: string, head: Project): string[] {
  return readdirSync(join(dir, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory()) {
      return entry.name.startsWith('.') || isKept(join(dir, path)) ? [] : codeUnder(dir, `${path}/`, head);
    }
    const isCode = entry.isFile() && head.languageOf(path) !== undefined && !/\.d\.[cm]?ts$/.test(path);
    const isBuilt = !head.tree.has(path) || (BUILD_FOLDER.test(path) && head.classOf(path) === 'other');
    return isCode && isBuilt ? [path] : [];
  });
}
