import type { Tree } from '../../../model/repository.js';
import { findFile } from './files.js';
import { resolveModule } from './modules.js';
import { runnerConfigs } from './runner-config.js';

const IMPORTS_TEST = /^import\s[^;'"]*?(?:\b(?:test|it|base)|Test)\b[^;'"]*?\bfrom\s*['"]([^'"]+)['"]/gm;

/** The modules whose `test.extend` gives the file its fixtures, then the runner's setup files. */
export function ambientFiles(testPath: string, tree: Tree): string[] {
  const extended = new Set([testPath]);
  for (const path of extended) {
    for (const [, specifier = ''] of (tree.text(path) ?? '').matchAll(IMPORTS_TEST)) {
      const target = resolveModule(specifier, path, tree);
      if (target.kind === 'internal' && /\.extend\s*[<(]|\bmergeTests\(/.test(tree.text(target.path) ?? ''))
        extended.add(target.path);
    }
  }
  const setup = runnerConfigs(testPath, tree).flatMap(({ setupFiles }) =>
    setupFiles.flatMap((path) => findFile(path, tree) ?? []),
  );
  return [...new Set([...extended, ...setup])].filter((path) => path !== testPath);
}
