import { describe, expect, it } from 'vitest';
import { language, treeOf } from './support.js';

const emptyFiles = (paths) =>
  treeOf(
    Object.fromEntries(
      paths
        .trim()
        .split(/\s+/)
        .map((path) => [path, '']),
    ),
  );

describe('modules', () => {
  const tree = emptyFiles(`
    src/shop/__init__.py src/shop/json.py src/shop/redis.py src/shop/pay/__init__.py src/shop/pay/card.py
    tests/shop/__init__.py tests/helpers.py tests/test_a.py scripts/tool.py
    one/src/acme/a.py one/src/common.py one/tests/test_a.py two/src/acme/b.py two/src/common.py
  `);

  it.each([
    ['shop', 'tests/test_a.py', 'src/shop/__init__.py'],
    ['shop.pay.card', 'tests/test_a.py', 'src/shop/pay/card.py'],
    ['helpers', 'tests/test_a.py', 'tests/helpers.py'],
    ['..json', 'src/shop/pay/card.py', 'src/shop/json.py'],
    ['.', 'src/shop/pay/card.py', 'src/shop/pay/__init__.py'],
    ['acme', 'one/tests/test_a.py', 'one/src/acme'],
    ['acme.b', 'one/tests/test_a.py', 'two/src/acme/b.py'],
    ['common', 'one/tests/test_a.py', 'one/src/common.py'],
    ['common', 'tests/test_a.py', 'unknown'],
    ['tool', 'tests/test_a.py', 'unknown'],
    ['json', 'src/shop/redis.py', 'external'],
    ['redis', 'src/shop/json.py', 'external'],
    ['requests', 'tests/test_a.py', 'external'],
  ])('resolves %s from %s', (specifier, from, expected) => {
    const target = language.resolveModule(specifier, from, tree);
    expect(target.path ?? target.kind).toBe(expected);
  });

  it.each([
    ['src/shop/__init__.py', 'pay', 'src/shop/pay/__init__.py'],
    ['one/src/acme', 'b', 'two/src/acme/b.py'],
    ['src/shop/json.py', 'redis', undefined],
  ])('finds in %s the member %s', (path, name, expected) =>
    expect(language.submodule(path, name, tree)).toBe(expected),
  );
});

it('lists the conftest chain, then its plugins', () => {
  const tree = treeOf({
    'conftest.py': 'pytest_plugins = [\n  "tests.db",\n  "xdist",\n]',
    'tests/db.py': '',
    'tests/a/conftest.py': '',
  });
  expect(language.ambientFiles('tests/a/test_a.py', tree)).toEqual([
    'tests/a/conftest.py',
    'conftest.py',
    'tests/db.py',
  ]);
});
