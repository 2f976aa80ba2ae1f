import { GRADLE_BUILD, POM } from '../../support/java.js';
import type { Files } from '../../support/repository.js';

export interface Sample {
  name: string;
  /** Each has a tested `tax` module and an untested `fee` module. */
  files: Files;
  /** Writes the lock file, which is `locked` where nothing is run. */
  lock?: { command: string; locked: Files };
  prints: string[];
  isQuick?: boolean;
  hasCoverage?: boolean;
}

const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const lock = (command: string, file: string, text = '') => ({ command, locked: { [file]: text } });

const javascript = (manifest: object, header = '', path = 'test/tax.test.js'): Files => ({
  'package.json': JSON.stringify({ name: 'shop', version: '1.0.0', private: true, ...manifest }),
  'src/tax.js': 'exports.tax = function (n) {\n  return n * 2;\n};\n',
  'src/fee.js': 'exports.fee = function (n) {\n  return n + 1;\n};\n',
  [path]: `${header}const assert = require('node:assert');\nconst { tax } = require('../src/tax.js');\nit('doubles', () => {\n  assert.equal(tax(2), 4);\n});\n`,
});
const vitest = (manifest: object = {}): Files => ({
  'package.json': JSON.stringify({ name: 'shop', type: 'module', devDependencies: { vitest: '3.2.4' }, ...manifest }),
  'src/tax.js': 'export function tax(n) {\n  return n * 2;\n}\n',
  'src/fee.js': 'export function fee(n) {\n  return n + 1;\n}\n',
  'src/tax.test.js':
    "import { expect, it } from 'vitest';\nimport { tax } from './tax.js';\nit('doubles', () => {\n  expect(tax(2)).toBe(4);\n});\n",
});
const JEST = { devDependencies: { jest: '30' } };
const MOCHA = { devDependencies: { mocha: '11' } };

const javaClass = (name: string, result: string): string =>
  `package shop;\n\nclass ${name} {\n  static int of(int n) {\n    return ${result};\n  }\n}\n`;
const JAVA = {
  'src/main/java/shop/Tax.java': javaClass('Tax', 'n * 2'),
  'src/main/java/shop/Fee.java': javaClass('Fee', 'n + 1'),
  'src/test/java/shop/TaxTest.java':
    'package shop;\n\nclass TaxTest {\n  @org.junit.jupiter.api.Test\n  void doubles() {\n    assert Tax.of(2) == 4;\n  }\n}\n',
};

const SHOP = {
  'shop/__init__.py': '',
  'shop/tax.py': 'def tax(n):\n    return n * 2\n',
  'shop/fee.py': 'def fee(n):\n    return n + 1\n',
};
const PYTEST = {
  ...SHOP,
  'tests/test_tax.py': 'import six\nfrom shop.tax import tax\n\ndef test_doubles():\n    assert tax(2) == 4\n',
};
const testCase = (module: string, base: string): string =>
  `from ${module} import ${base}\nfrom shop.tax import tax\n\nclass TaxTest(${base}):\n    def test_doubles(self):\n        self.assertEqual(tax(2), 4)\n`;
const pyproject = (rest: string): Files => ({
  ...PYTEST,
  'pyproject.toml': `[project]\nname = "shop"\nversion = "1"\nrequires-python = ">=3.10"\n${rest}\n`,
});
const EXTRA = '[project.optional-dependencies]\ntest = ["six"]\ngpu = ["six"]';
const GROUP = '[dependency-groups]\ntest = ["six", "pytest"]';

export const SAMPLES: Sample[] = [
  {
    name: 'node --test, npm, no lock file',
    isQuick: true,
    files: javascript(
      { scripts: { test: 'node --test --test-reporter=dot test/*.js' } },
      "const { it } = require('node:test');\n",
    ),
    prints: ['run: npm install\n', 'node-test.xml test/*.js'],
  },
  {
    name: 'unittest, pip, no manifest',
    files: { ...SHOP, 'tests/test_tax.py': testCase('unittest', 'TestCase') },
    prints: ['-m xmlrunner discover -s tests'],
  },
  {
    name: 'Vitest, npm',
    files: vitest({ scripts: { test: 'vitest run --coverage' } }),
    lock: lock('npm install --package-lock-only', 'package-lock.json'),
    prints: [
      'npm ci',
      `--no-save "@vitest/coverage-v8@$(node -p "require('vitest/package.json').version")"`,
      "--coverage.include='src/**/*.js'",
    ],
  },
  {
    name: 'Vitest 4, pnpm workspace',
    files: {
      'package.json': '{"private": true}',
      'pnpm-workspace.yaml': 'packages: [packages/*]\n',
      ...under('packages/shop', vitest({ devDependencies: { vitest: '4.0', vite: '7' } })),
    },
    lock: lock('pnpm install --lockfile-only', 'pnpm-lock.yaml', "lockfileVersion: '9.0'"),
    prints: [
      'pnpm@10',
      'pnpm install --frozen-lockfile',
      'working-directory: packages/shop',
      'packages/shop/vitest.xml',
    ],
  },
  {
    name: 'Vitest, Bun',
    files: vitest({ scripts: { test: 'vitest' } }),
    lock: lock('bun install', 'bun.lock'),
    prints: ['setup-bun', 'bun install --frozen-lockfile', 'bun run test --reporter'],
  },
  {
    name: 'Jest, Yarn 1',
    files: javascript({ ...JEST, scripts: { test: 'jest --ci' } }),
    lock: lock('yarn install', 'yarn.lock', '# yarn lockfile v1'),
    prints: ['yarn@1', 'yarn install --frozen-lockfile', 'yarn add --dev jest-junit'],
  },
  {
    name: 'Jest, Yarn 4, no lock file',
    files: javascript({ ...JEST, packageManager: 'yarn@4.9.2' }),
    prints: ['@yarnpkg/cli-dist@4.9.2', 'yarn install --no-immutable', 'yarn run jest'],
  },
  {
    name: 'Mocha, pnpm, no lock file',
    files: javascript(
      { ...MOCHA, packageManager: 'pnpm@9.15.9', scripts: { test: 'mocha spec' } },
      '',
      'spec/tax.spec.js',
    ),
    prints: ['pnpm@9.15.9', '--no-frozen-lockfile', 'pnpm exec c8', 'pnpm run test -R xunit'],
  },
  {
    name: 'Mocha under its own nyc',
    files: javascript({ devDependencies: { mocha: '11', nyc: '17' }, scripts: { test: 'nyc --all mocha' } }),
    prints: ['npx nyc report --reporter=lcov', 'npm run test -- -R xunit'],
  },
  {
    name: 'Playwright, npm',
    hasCoverage: false,
    files: javascript(
      { devDependencies: { '@playwright/test': '1' } },
      "const { test: it } = require('@playwright/test');\n",
    ),
    prints: ['npx playwright install --with-deps', 'npx playwright test --reporter=line,junit'],
  },
  {
    name: 'pytest, requirements files',
    files: { ...PYTEST, 'requirements.txt': '', 'requirements-dev.txt': 'six\n', 'requirements-docs.txt': 'sphinx\n' },
    prints: ['-r requirements.txt\n          python -m pip install -r requirements-dev.txt\n      - run'],
  },
  {
    name: 'pytest, pip, an extra and a group',
    files: pyproject(`${EXTRA}\n${GROUP}`),
    prints: ["-e '.[test]'", 'pip install --group test'],
  },
  {
    name: 'pytest, uv',
    files: pyproject(GROUP),
    lock: lock('uv lock', 'uv.lock'),
    prints: ['uv sync --locked --group test', 'uv run --no-sync python -m pytest'],
  },
  {
    name: 'pytest, uv, no lock file',
    files: pyproject(`${EXTRA}\n[tool.uv]\npackage = false`),
    prints: ['uv sync --extra test'],
  },
  {
    name: 'pytest, Poetry',
    files: pyproject('[tool.poetry.group.test]\noptional = true\n[tool.poetry.group.test.dependencies]\nsix = "*"'),
    lock: lock('poetry lock', 'poetry.lock'),
    prints: ['poetry install --with test', 'poetry run python -m pytest'],
  },
  {
    name: 'pytest, PDM',
    files: pyproject(EXTRA),
    lock: lock('pdm lock -G test', 'pdm.lock'),
    prints: ['pdm[locked]', 'pdm install --frozen-lockfile --group test', 'pdm run python -m pytest'],
  },
  {
    name: 'Django in a folder',
    files: under('backend', {
      ...SHOP,
      'requirements.txt': 'Django\n',
      'manage.py':
        "import os\nfrom django.core.management import execute_from_command_line\nos.environ['DJANGO_SETTINGS_MODULE'] = 'settings'\nexecute_from_command_line()\n",
      'settings.py': "SECRET_KEY = 'sample'\nINSTALLED_APPS = ['shop']\n",
      'shop/tests.py': testCase('django.test', 'SimpleTestCase'),
    }),
    prints: ['manage.py test', 'working-directory: backend', 'backend/TEST-*.xml'],
  },
  { name: 'Maven', files: { ...JAVA, 'pom.xml': POM }, prints: ['java-version: "17"', 'prepare-agent test'] },
  {
    name: 'Gradle',
    files: { ...JAVA, 'build.gradle': GRADLE_BUILD },
    prints: ['gradle test --continue'],
    hasCoverage: false,
  },
];
