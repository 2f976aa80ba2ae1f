import { memoize } from './collections.js';

/** Shell-style patterns, in which `*` also crosses folders, as in Python's `fnmatch`. */
export function fnmatch(pattern: string, text: string): boolean {
  return pattern === text || (/[*?[]/.test(pattern) && compiled(pattern).test(text));
}

/** A pattern in which only `*` is special: `test_a[1]*` becomes `test_a[[]1]*`. */
export function onlyStars(pattern: string): string {
  return pattern.replace(/[?[]/g, '[$&]');
}

const compiled = memoize((pattern: string): RegExp => {
  const [first, ...parts] = pattern.split(/\*+/).map(sourceOf);
  const last = parts.pop();
  // A lookahead never gives back what it matched, so many stars cannot make the search slow.
  const middle = parts.map((part, index) => `(?=(.*?${part}))(?:\\${index + 1})`).join('');
  return new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 's');
});

function sourceOf(part: string): string {
  return part.replace(/\[[?[]\]|\[!?(?:a-z|A-Z|0-9|\w)+\]|\W/g, (token) => {
    if (token.length > 1) return token.replace('!', '^');
    return token === '?' ? '.' : `\\${token}`;
  });
}
