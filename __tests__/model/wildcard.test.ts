import { expect, it } from 'vitest';
import { fnmatch, onlyStars } from '../../src/model/wildcard.js';

it.each([
  ['*/test_*.py', 'a/b/test_c.py', true],
  ['test_?.py', 'test_ab.py', false],
  ['[!a]*1*2', 'b112', true],
  ['a*a', 'a', false],
  ['case[1]*', 'case1', true],
  [onlyStars('case[1]*'), 'case1', false],
  [onlyStars('ok? case[1]*'), 'ok? case[1] again', true],
  [`${'*a'.repeat(40)}b`, 'a'.repeat(200), false],
])('%s on %s is %s', (pattern, text, expected) => {
  expect(fnmatch(pattern, text)).toBe(expected);
});
