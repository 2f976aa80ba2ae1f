import { parse as parseToml } from 'smol-toml';
import type { Side } from '../side.js';
import { at, isTable, stringsOf } from './values.js';

type Section = Record<string, string>;

/** As Python's configparser reads it: an indented line continues a value, which INI libraries for Node do not know. */
export function parseIni(text: string): Record<string, Section> {
  const sections: Record<string, Section> = Object.create(null);
  let section: Section = {};
  let open: { key: string; indent: number } | null = null;
  for (const line of text.split('\n').filter((each) => !/^\s*([#;]|$)/.test(each))) {
    const indent = line.search(/\S/);
    const [, title] = /^\s*\[(.+)\]/.exec(line) ?? [];
    const [, key, value = ''] = /^([^=:]+)[=:](.*)/.exec(line) ?? [];
    if (open && indent > open.indent) {
      section[open.key] += `\n${line.trim()}`;
    } else if (title !== undefined) {
      section = sections[title] ?? Object.create(null);
      sections[title] = section;
      open = null;
    } else if (key !== undefined) {
      open = { key: key.trim(), indent };
      section[open.key] = value.trim();
    }
  }
  return sections;
}

function parseSettings(text: string, path: string): unknown {
  return path.endsWith('.toml') ? parseToml(text) : parseIni(text);
}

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

/** Python's fnmatch, where `*` crosses folders. */
export function fnmatch(pattern: string, text: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return text === first;
  let offset = text.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = offset < 0 ? -1 : text.indexOf(part, offset);
    offset = found < 0 ? -1 : found + part.length;
  }
  return offset >= 0 && text.length - last.length >= offset && text.endsWith(last);
}
