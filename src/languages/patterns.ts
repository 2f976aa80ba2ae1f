/** Matches what any of the patterns does. Their flags are dropped. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

/** Matches exactly these names, which are written between white space and may be patterns. */
export function names(list: string): RegExp {
  return new RegExp(`^(${list.trim().split(/\s+/).join('|')})$`);
}

/** A set written as words between white space. */
export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** A table from names, several to an entry. */
export function byName<Value>(entries: Readonly<Record<string, Value>>): ReadonlyMap<string, Value> {
  return new Map(Object.entries(entries).flatMap(([names, value]) => names.split(' ').map((name) => [name, value])));
}
