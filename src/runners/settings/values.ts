import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import { isObject } from '../../model/json.js';

/** Stands for a value that is computed when the settings load. */
export const COMPUTED = Symbol('computed');

/** A regular expression, where a string would be a glob. Its flags lead the text, as in `(?i)slow`. */
export class Pattern {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** A table of settings, as opposed to a list, a pattern or a plain value. */
export function isTable(value: unknown): value is Readonly<Record<string, unknown>> {
  return isObject(value) && !(value instanceof Pattern);
}

/** A nested value. A table with the key `COMPUTED` has members that are not known. */
export function at(value: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce((table: unknown, key) => {
    if (!isTable(table)) return table === COMPUTED ? COMPUTED : undefined;
    if (Object.hasOwn(table, key)) return table[key];
    return COMPUTED in table ? COMPUTED : undefined;
  }, value);
}

export function entriesOf(value: unknown): [string, unknown][] {
  return isTable(value) ? Object.entries(value) : [];
}

export function listOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

/** The strings of a list, or the one string. */
export function stringsOf(value: unknown): string[] {
  return listOf(value).flatMap((item) => (item instanceof Pattern ? item.text : typeof item === 'string' ? item : []));
}

/** Null when the list is absent, or any item is not known. */
export function allStringsOf(value: unknown): string[] | null {
  const strings = stringsOf(value);
  return strings.length > 0 && strings.length === listOf(value).length ? strings : null;
}

export function numberOf(value: unknown): number {
  return typeof value === 'number' || typeof value === 'string' ? Number.parseFloat(String(value)) : Number.NaN;
}

export function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) throw new SyntaxError('not JSON');
  return value;
}

/** Null for a pattern that JavaScript does not accept, or whose nested repeats could take for ever. */
export function regexOf(text: string, otherFlags = ''): RegExp | null {
  const [lead = '', flags = otherFlags] = /^\(\?([a-z]+)\)/.exec(text) ?? [];
  const source = text.slice(lead.length);
  if (/[+*}]\)+[+*{]|\|[^)]*\)[+*{]/.test(source) || source.split(/[+*]/).length > 6) return null;
  try {
    return new RegExp(source, flags.replace(/[gy]/g, ''));
  } catch {
    return null;
  }
}
