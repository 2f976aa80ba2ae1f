import type { Tree } from '../../../model/repository.js';
import { submodule } from './module-files.js';
import { packagesOf } from './packages.js';

/** nextest calls a program `shop`, `shop::checkout` or `shop::bin/till`, and a test `cart::tests::is_empty`. */
export function placeOfCase(program: string, name: string, tree: Tree): { path: string; names: string[] } | undefined {
  const [, owner, bin, target] = /^([\w-]+)(?:::(bin\/)?([\w-]+))?$/.exec(program) ?? [];
  const { folder, library } = (owner && packagesOf(tree).find((each) => each.name === owner)) || {};
  if (folder === undefined) return undefined;
  const stem = `${folder}${bin ? 'src/bin' : 'tests'}/${target}`;
  const roots = target ? [`${stem}.rs`, `${stem}/main.rs`, bin && `${folder}src/main.rs`] : [library];
  let path = roots.find((root) => root && tree.has(root));
  if (!path) return undefined;
  const names = name.replaceAll('r#', '').split('::');
  while (names.length > 1) {
    const inner = submodule(path, names[0] as string, tree);
    if (!inner || inner === path) break;
    path = inner;
    names.shift();
  }
  return { path, names };
}
