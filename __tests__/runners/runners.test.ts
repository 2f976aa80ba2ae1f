import { describe, expect, test } from 'vitest';
import { pullRequest } from '../support/repository.js';
import {
  deep,
  linkRunners,
  NEW_FEE,
  NEW_JS_FEE,
  OLD_FEE,
  OLD_JS_FEE,
  onBase,
  outcomes,
  PYTEST,
  shipping,
} from '../support/runnable-samples.js';

const ONE = ['--max-probes', '1'];
const WITH_PLUGINS = { env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: undefined } };

describe('Python', () => {
  const unit = (body: string, imports = 'from shipping import fee') =>
    `import unittest\n${imports}\n\nclass FeeTest(unittest.TestCase):\n${body}`;
  const base = {
    'shipping.py': OLD_FEE,
    'tests/__init__.py': '',
    'tests/test_other.py': unit('    def test_other(self):\n        self.assertEqual(len("a"), 1)\n', ''),
    'settings.py': 'SECRET_KEY = "sample"\n',
  };
  const head = {
    'shipping.py': `${NEW_FEE}\nLIMIT = 50\n`,
    'tests/test_fee.py': unit(
      '    def test_free(self):\n        with self.subTest():\n            self.assertEqual(fee(50), 0)\n\n' +
        '    def test_paid(self):\n        self.assertEqual(fee(1), 5)\n\n' +
        '    @unittest.skip("later")\n    def test_later(self):\n        self.assertEqual(fee(2), 5)\n',
    ),
    'tests/test_limit.py': unit(
      '    def test_limit(self):\n        self.assertEqual(LIMIT, 50)\n',
      'from shipping import LIMIT',
    ),
  };

  test.each([
    ['pytest', 'python3 -m pytest -q tests'],
    ['unittest', 'PYTHONPATH=. python3 -m unittest discover -s tests'],
    ['Django', 'python3 -m django test --settings settings'],
  ])('%s names the killer, and what each test does on the base', async (runner, command) => {
    const { report } = await deep(pullRequest(base, head), command, ONE, WITH_PLUGINS);
    expect(report.deep.runner).toBe(runner);
    expect(report.probes.results).toMatchObject([
      { outcome: 'killed', killed_by: 'tests/test_fee.py::FeeTest::test_free' },
    ]);
    expect(onBase(report)).toEqual({
      'FeeTest::test_free': 'fails',
      'FeeTest::test_paid': 'passes',
      'FeeTest::test_later': 'not-run',
      'FeeTest::test_limit': 'needs-new-code',
    });
  });
});

describe('JavaScript', () => {
  const suite = (imports: string, body: string) => `${imports}\ndescribe('fee', () => {\n${body}\n});\n`;
  const common = (file: string, more = '') =>
    `const assert = require('node:assert');\n${more}const { fee } = require('../${file}.js');`;
  const esm = (file: string) =>
    `import assert from 'node:assert';\nimport { describe, it } from 'vitest';\nimport { fee } from '../${file}.js';`;

  test.each([
    ['Vitest', 'vitest run --reporter verbose', esm, 'export { fee };\n'],
    ['Jest', 'jest --ci', common, 'module.exports = { fee };\n'],
    ['Mocha', "mocha -R dot 'test/*.test.js'", common, 'module.exports = { fee };\n'],
    [
      'node --test',
      'node --test test/*.test.js',
      (file: string) => common(file, "const { describe, it } = require('node:test');\n"),
      'module.exports = { fee };\n',
    ],
  ])('%s behind npm test does the same', async (runner, script, imports, exports) => {
    const repository = pullRequest(
      {
        '.gitignore': 'node_modules\n',
        'package.json': JSON.stringify({ scripts: { test: script } }),
        'shipping.js': OLD_JS_FEE + exports,
        'other.js': `function fee() {\n  return 1;\n}\n${exports}`,
        'test/other.test.js': suite(imports('other'), "  it('other', () => assert.equal(fee(), 1));"),
      },
      {
        'shipping.js': NEW_JS_FEE + exports,
        'added.js': `const fee = 7;\n${exports}`,
        'test/fee.test.js': suite(
          imports('shipping'),
          "  it('is free', () => assert.equal(fee(50), 0));\n  it('is paid', () => assert.equal(fee(1), 5));",
        ),
        'test/added.test.js': suite(imports('added'), "  it('is new', () => assert.equal(fee, 7));"),
      },
    );
    linkRunners(repository);
    const { report } = await deep(repository, 'npm test', ONE);
    expect(report.deep.runner).toBe(runner);
    expect(report.probes.results).toMatchObject([{ outcome: 'killed', killed_by: 'test/fee.test.js::fee::is free' }]);
    expect(onBase(report)).toEqual({
      'fee::is free': 'fails',
      'fee::is paid': 'passes',
      'fee::is new': 'needs-new-code',
    });
  });
});

describe('any other command', () => {
  const script = { 'check.sh': `${PYTEST} >/dev/null 2>&1\n` };

  test.each([
    [50, 'killed'],
    [80, 'survived'],
  ])('is judged by its exit status: a test at %i leaves the probe %s', async (total, outcome) => {
    const { report } = await deep(shipping(total, script), 'sh check.sh', ONE);
    expect(report.deep.runner).toBeNull();
    expect(outcomes(report.probes)).toEqual([outcome]);
    expect(onBase(report)).toEqual({ test_free: 'fails' });
  });

  test('so is a runner that cannot load the reporter', async () => {
    const { report } = await deep(shipping(50), 'python3 -E -B -m pytest -q', ONE);
    expect(report.deep.runner).toBeNull();
    expect(outcomes(report.probes)).toEqual(['killed']);
  });
});
