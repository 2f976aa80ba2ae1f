import { describe, expect, it } from 'vitest';
import { collects } from '../../src/runners/collects.js';
import { treeOf } from '../languages/python/support.js';

describe("Python's test files", () => {
  it('follow convention', () => {
    const files = {
      'a/testing.py': 'def run(): pass',
      'a/testcart.py': 'class A(TestCase):\n  def test_a(self): pass',
    };
    const paths = ['test_a.py', 'a_test.py', 'a/tests.py', 'conftest.py', ...Object.keys(files)];
    expect(paths.filter((path) => collects({ path }, treeOf(files)))).toEqual([
      'test_a.py',
      'a_test.py',
      'a/tests.py',
      'a/testcart.py',
    ]);
  });

  it.each([
    ['pytest.ini', '[pytest]\r\npython_files =\r\n  a.py\r\n  # why\r\n  check_*.py\r\naddopts = -q test_a.py\r\n'],
    ['setup.cfg', '[metadata]\nname = a\n[tool:pytest]\npython_files = a.py check_*.py\n[flake8]\n'],
    ['pyproject.toml', '[tool.pytest.ini_options]\npython_files = [\n  "a.py", # "test_*.py"\n  "check_*.py",\n]\n'],
    ['pyproject.toml', "[tool.pytest]\npython_files = 'b/check_*.py'"],
  ])('follow %s', (name, text) => {
    const tree = treeOf({ [name]: text });
    expect(['b/check_a.py', 'b/test_a.py'].map((path) => collects({ path }, tree))).toEqual([true, false]);
  });
});

describe("JavaScript's test files", () => {
  const PATHS = ['a.spec.tsx', '__tests__/a.js', 'test/a.js', 'src/test-run.js', 'src/a.js'];

  it.each([
    [{ devDependencies: { vitest: '4', 'jest-dom': '1' } }, ['a.spec.tsx']],
    [{ devDependencies: { jest: '30' } }, ['a.spec.tsx', '__tests__/a.js']],
    [{ scripts: { test: 'mocha' } }, ['a.spec.tsx', 'test/a.js']],
    [{ scripts: { test: 'node --test' } }, ['a.spec.tsx', 'test/a.js', 'src/test-run.js']],
    [{}, ['a.spec.tsx', '__tests__/a.js', 'test/a.js']],
  ])('under %j', (manifest, expected) => {
    const project = treeOf({ 'package.json': JSON.stringify(manifest) });
    expect(PATHS.filter((path) => collects({ path }, project))).toEqual(expected);
  });
});
