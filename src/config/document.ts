import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import { MAX_CONFIG_BYTES } from '../model/limits.js';

const MAX_DEPTH = 32;
const MAX_VALUES = 50_000;

const REMEDIES = {
  JSON: 'Correct the file. JSON needs double quotes, and allows no comments and no trailing commas.',
  TOML: 'Correct the file. TOML needs quotes around text, and = after a key.',
  YAML: 'Correct the file. YAML is indented with spaces, and needs a space after a colon.',
};
type Format = keyof typeof REMEDIES;
const FORMATS: Readonly<Record<string, Format>> = { '.json': 'JSON', '.toml': 'TOML' };

/** A settings file. `path` names it in messages, and its extension tells its format. */
export interface Document {
  readonly path: string;
  readonly bytes: Buffer;
}

/** Null when there is no such file. */
export function documentOnDisk(file: string, path: string): Document | null {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile()) throw new Error('it is not a file');
    refuseIfLarge(path, stats.size);
    return { path, bytes: readFileSync(file) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${path} cannot be read: ${messageOf(error)}.`, 'Check the path and its permissions.');
  }
}

/** Reads JSON or TOML by the extension, and anything else as YAML, within bounds. An empty file has no fields. */
export async function parseDocument({ path, bytes }: Document): Promise<unknown> {
  refuseIfLarge(path, bytes.length);
  const text = decode(path, bytes);
  const format = FORMATS[extname(path).toLowerCase()] ?? 'YAML';
  try {
    const value = text.trim() === '' ? null : await parse(format, text);
    refuseIfUnbounded(value);
    if (format === 'JSON') (await import('./json.js')).refuseRepeatedKeys(text);
    return value ?? {};
  } catch (error) {
    throw new UserError(`${path} cannot be read as ${format}: ${messageOf(error).trim()}`, REMEDIES[format]);
  }
}

function refuseIfLarge(path: string, size: number): void {
  if (size <= MAX_CONFIG_BYTES) return;
  throw new UserError(`${path} has ${size} bytes, and the limit is 1 MB.`, 'Check that it is the right file.');
}

function decode(path: string, bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`${path} is not UTF-8 text.`, 'Save it as UTF-8.');
  }
}

async function parse(format: Format, text: string): Promise<unknown> {
  if (format === 'JSON') return JSON.parse(text);
  if (format === 'YAML') return (await import('./yaml.js')).parseYaml(text, MAX_DEPTH);
  const toml = await import('smol-toml');
  try {
    return toml.parse(text);
  } catch (error) {
    // The rest of the library's message quotes the file, at any length.
    throw error instanceof toml.TomlError ? new Error(`line ${error.line}: ${error.message.split('\n')[0]}`) : error;
  }
}

// Aliases can make a small file stand for a huge value, or an endless one.
function refuseIfUnbounded(root: unknown): void {
  let budget = MAX_VALUES;
  const walk = (value: unknown, depth: number): void => {
    if (depth > MAX_DEPTH) throw new Error(`it nests more than ${MAX_DEPTH} levels deep`);
    if (--budget < 0) throw new Error(`it holds more than ${MAX_VALUES} values`);
    if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) walk(item, depth + 1);
  };
  walk(root, 0);
}
