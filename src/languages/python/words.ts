import { memoize } from '../../model/collections.js';

/** A set written as words between white space. */
export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** `c` for `a.b.c`. */
export function lastName(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf('.') + 1);
}

/** Shell-style patterns, in which `*` also crosses folders, as in Python's `fnmatch`. */
export function matchesWildcard(pattern: string, text: string): boolean {
  return pattern === text || (/[*?[]/.test(pattern) && wildcard(pattern).test(text));
}

const wildcard = memoize((pattern: string): RegExp => {
  const source = pattern.replace(/\[!?(?:a-z|A-Z|0-9|\w)+\]|\*+|\W/g, (token) => {
    if (token.startsWith('*')) return '.*';
    if (token.length > 1) return token.replace('!', '^');
    return token === '?' ? '.' : `\\${token}`;
  });
  return new RegExp(`^${source}$`);
});
