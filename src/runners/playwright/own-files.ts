import { posix } from 'node:path';
import { groupBy, memoize, memoizeWeakly, once } from '../../model/collections.js';
import type { Side } from '../settings/side.js';

const SOURCE = /\.[cm]?[jt]sx?$/;
const PLAYWRIGHT = /^(@playwright\/(test|experimental-ct-\w+)|playwright\/test)$/;
/** An import, a `require` or a re-export that may bind `test`. */
const GIVES_TEST =
  /(?:\b(?:import|const)\s+(?:test|base)\b[^'"\n]*?|\{[^{}]*?\btest\b[^{}]*\}\s*|\bexport\s*\*\s*)(?:from\s*|=\s*require\()['"]([^'"]+)['"]/g;
const MAX_HOPS = 4;

/** Playwright has no globals, so each of its files takes `test` from it, directly or through a file of fixtures. */
export const ownFilesOf = memoizeWeakly((side: Side): ((path: string) => boolean) => {
  const { project } = side;
  const byModuleName = once(() => {
    const sources = side.find(SOURCE);
    project.tree.preload(sources.filter((path) => project.collects(path)));
    return groupBy(sources, moduleName);
  });
  const takesTest = (path: string, hops: number): boolean => {
    const modules = byModuleName();
    return [...side.text(path).matchAll(GIVES_TEST)].some(([, specifier = '']) => {
      if (PLAYWRIGHT.test(specifier)) return true;
      if (hops === 0 || !/[./]/.test(specifier)) return false;
      // An alias is told by its last name, where only one file has that.
      const target = specifier.startsWith('.') ? stemOf(posix.join(posix.dirname(path), specifier)) : null;
      const named = modules.get(moduleName(target ?? specifier)) ?? [];
      const [file, rival] = named.filter((each) => target === null || stemOf(each) === target);
      return file !== undefined && rival === undefined && takesTest(file, hops - 1);
    });
  };
  return memoize((path: string) => takesTest(path, MAX_HOPS));
});

function stemOf(path: string): string {
  return path.replace(SOURCE, '').replace(/\/(index)?$/, '');
}

function moduleName(path: string): string {
  return posix.basename(stemOf(path));
}
