import type { Tree } from '../../../model/repository.js';
import { perTree } from '../../per-tree.js';
import { resolveModule } from './modules.js';
import { folderOf, upwards, within } from './paths.js';

const PLUGINS = /^pytest_plugins\b[^=\n]*=\s*(\[[^\]]*\]|\([^)]*\)|.*)/gm;

const pluginsOf = perTree((path, tree): readonly string[] => {
  const text = tree.text(path) ?? '';
  if (!text.includes('pytest_plugins')) return [];
  const lists = [...text.matchAll(PLUGINS)].map(([, list = '']) => list.replace(/#.*/g, ''));
  return (lists.join().match(/(?<=['"])[\w.]+(?=['"])/g) ?? []).flatMap((specifier) => {
    const target = resolveModule(specifier, path, tree);
    return target.kind === 'internal' && tree.has(target.path) ? [target.path] : [];
  });
});

/** The `conftest.py` chain, then the plugins that it or the test file names. */
export function ambientFiles(testPath: string, tree: Tree): readonly string[] {
  const chain = upwards(folderOf(testPath)).map((folder) => within(folder, 'conftest.py'));
  const files = new Set([testPath, ...chain.filter((path) => tree.has(path))]);
  // The loop also visits what it adds, since a plugin may name more.
  for (const path of files) for (const plugin of pluginsOf(path, tree)) files.add(plugin);
  files.delete(testPath);
  return [...files];
}
