import type { Tree } from '../../model/repository.js';

export function once<Value>(compute: () => Value): () => Value {
  let known: { readonly value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** Remembers one answer for each key of each tree. */
export function perTree<Value>(compute: (tree: Tree, key: string) => Value): (tree: Tree, key: string) => Value {
  const trees = new WeakMap<Tree, Map<string, Value>>();
  return (tree, key) => {
    const answers = trees.get(tree) ?? new Map<string, Value>();
    trees.set(tree, answers);
    if (!answers.has(key)) answers.set(key, compute(tree, key));
    return answers.get(key) as Value;
  };
}

export function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
