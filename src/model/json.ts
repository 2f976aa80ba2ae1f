export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A copy of JSON data with each string replaced, at any depth. */
export function mapStrings<Data>(data: Data, map: (text: string) => string): Data {
  return JSON.parse(JSON.stringify(data, (_key, value: unknown) => (typeof value === 'string' ? map(value) : value)));
}
