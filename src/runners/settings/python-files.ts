import { parseSettings } from '../../languages/python/project/settings-files.js';
import type { Side } from './side.js';
import { at, isTable, stringsOf } from './values.js';

/** The first of these tables that an INI or TOML file has. */
export function tableIn(
  side: Side,
  path: string,
  ...candidates: readonly string[][]
): Record<string, unknown> | undefined {
  const settings = side.read(path, parseSettings);
  return candidates.map((keys) => at(settings, ...keys)).find(isTable);
}

/** A TOML list, or the items of an INI value. */
export function itemsOf(value: unknown, separator: RegExp): string[] {
  const items = typeof value === 'string' ? value.split(separator) : stringsOf(value);
  return items.map((item) => item.trim()).filter(Boolean);
}
