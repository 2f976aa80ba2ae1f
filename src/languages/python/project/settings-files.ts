// The two formats in which Python's tools are configured.
import { parse as parseToml } from 'smol-toml';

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

/** Throws on malformed TOML. */
export function parseSettings(text: string, path: string): unknown {
  return path.endsWith('.toml') ? parseToml(text) : parseIni(text);
}
