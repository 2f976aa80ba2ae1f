import { memoize, memoizeWeakly } from '../../../model/collections.js';
import type { Tree } from '../../../model/repository.js';

/** Remembers one answer for each key of each tree. */
export function perTree<Value>(compute: (tree: Tree, key: string) => Value): (tree: Tree, key: string) => Value {
  const answers = memoizeWeakly((tree: Tree) => memoize((key: string) => compute(tree, key)));
  return (tree, key) => answers(tree)(key);
}
