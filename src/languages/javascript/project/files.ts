import { posix } from 'node:path';
import type { Tree } from '../../../model/repository.js';

export const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs'];

const WRITTEN_FOR: Readonly<Record<string, readonly string[]>> = {
  '.js': ['.ts', '.tsx', '.jsx'],
  '.jsx': ['.tsx'],
  '.mjs': ['.mts'],
  '.cjs': ['.cts'],
};

/** The tracked file that a path means, with its extension or `index` left out, or `.js` written for `.ts`. */
export function findFile(path: string, tree: Tree): string | undefined {
  const target = posix.normalize(path).replace(/\/$/, '');
  const extension = posix.extname(target);
  const stem = target.slice(0, target.length - extension.length);
  return [
    ...(WRITTEN_FOR[extension] ?? []).map((source) => stem + source),
    target,
    ...[...EXTENSIONS, '.json', '.vue'].map((added) => target + added),
    ...EXTENSIONS.map((added) => posix.join(target, `index${added}`)),
  ].find((candidate) => tree.has(candidate));
}

/** The folders that hold a file, nearest first; the root is `.`. */
export function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === path ? ['.'] : [folder, ...foldersOf(folder)];
}

/** What the `*` of a pattern stands for in the text; empty for an exact match. */
export function matchStar(pattern: string, text: string): string | undefined {
  const [prefix = '', suffix] = pattern.split('*');
  if (suffix === undefined) return pattern === text ? '' : undefined;
  const fits = text.length >= prefix.length + suffix.length && text.startsWith(prefix) && text.endsWith(suffix);
  return fits ? text.slice(prefix.length, text.length - suffix.length) : undefined;
}

export type Json = Readonly<Record<string, unknown>>;

export function asObject(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}
