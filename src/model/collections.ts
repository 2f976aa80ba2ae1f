export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function memoize<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  return remembering(new Map<Key, Value>(), make);
}

/** For keys that are objects, so that the values go when the keys do. */
export function memoizeWeakly<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  return remembering(new WeakMap<Key, Value>(), make);
}

function remembering<Key, Value>(
  made: { get(key: Key): Value | undefined; has(key: Key): boolean; set(key: Key, value: Value): unknown },
  make: (key: Key) => Value,
): (key: Key) => Value {
  return (key) => {
    const known = made.get(key);
    if (known !== undefined || made.has(key)) return known as Value;
    const value = make(key);
    made.set(key, value);
    return value;
  };
}

export function once<Value>(make: () => Value): () => Value {
  let made: { readonly value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** Takes the items with equal keys out of both sets, in order, and returns them as pairs. A null key pairs nothing. */
export function takePairs<Item>(
  left: Set<Item>,
  right: Set<Item>,
  leftKey: (item: Item) => string | null,
  rightKey: (item: Item) => string | null = leftKey,
): [Item, Item][] {
  if (left.size === 0 || right.size === 0) return [];
  const waiting = groupBy([...left].reverse(), leftKey);
  waiting.delete(null);
  const pairs: [Item, Item][] = [];
  for (const item of right) {
    const partner = waiting.get(rightKey(item))?.pop();
    if (partner === undefined) continue;
    left.delete(partner);
    right.delete(item);
    pairs.push([partner, item]);
  }
  return pairs;
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** By code unit, so that the order does not depend on the locale. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}
