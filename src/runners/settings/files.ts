// Which files hold settings. Every check loads this module.
import { parseSettings } from '../../languages/python/project/settings-files.js';

/** A kind of file in which a tool is configured. */
export interface SettingsFile {
  readonly path: RegExp;
  /** The tool's part of a file that mostly changes for other reasons. Equal when its settings are. */
  partOf?(text: string): string;
  /** It is a program, and is read with its language's parser. */
  readonly isCode?: true;
}

export const PACKAGE = /(^|\/)package\.json$/;

/** Projects that are the data of a test, or someone else's. */
export const SAMPLE = /(^|\/)(node_modules|vendor|third_party|_*fixtures?_*|testdata|templates?|examples?)\//;

export function packageKeys(...keys: readonly string[]): SettingsFile {
  return manifestPart(PACKAGE, keys, JSON.parse);
}

/** Tables under `[tool]`. */
export function pyprojectTools(...tools: readonly string[]): SettingsFile {
  return manifestPart(/(^|\/)pyproject\.toml$/, tools, (text) => (parseSettings(text, '.toml') as Table).tool ?? {});
}

type Table = Readonly<Record<string, unknown>>;

function manifestPart(path: RegExp, keys: readonly string[], read: (text: string) => unknown): SettingsFile {
  const partOf = (text: string): string => {
    try {
      const table = (text === '' ? {} : read(text)) as Table;
      return JSON.stringify(keys.map((key) => table[key]));
    } catch {
      return text;
    }
  };
  return { path, partOf };
}
