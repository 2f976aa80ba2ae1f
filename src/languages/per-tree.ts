import { memoize, memoizeWeakly } from '../model/collections.js';
import type { Tree } from '../model/repository.js';

/** Remembers one answer for each key, for as long as the tree lives. */
export function perTree<Value>(compute: (key: string, tree: Tree) => Value): (key: string, tree: Tree) => Value {
  const answers = memoizeWeakly((tree: Tree) => memoize((key: string) => compute(key, tree)));
  return (key, tree) => answers(tree)(key);
}
