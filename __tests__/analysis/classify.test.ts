import { expect, test } from 'vitest';
import { pullRequest } from '../support/repository.js';

const CLASSES = {
  'shop/tests.py': 'test',
  'shop/contest/entry.py': 'production',
  'shop/latest_test_run.py': 'production',
  'shop/__init__.py': 'production',
  'shop/docs/views.py': 'production',
  'docs/conf.py': 'other',
  'web/src/app.config.ts': 'production',
  'web/vite.config.ts': 'other',
  'web/src/types.d.ts': 'other',
  'web/src/__mocks__/api.ts': 'test',
  'web/src/__helpers__/setup.ts': 'test',
  'src/shop_integration_tests/server.py': 'test',
  'packages/dev/src/server.ts': 'production',
  'api/openapi.spec.yaml': 'other',
  'src/main/java/com/example/Tax.java': 'production',
  'src/main/java/com/example/Contest.java': 'production',
  'src/test/java/com/example/TaxTest.java': 'test',
  'tax/tax_test.go': 'test',
  'vendor/lib/tax.go': 'other',
  'db/schema.sql': 'other',
};

test('files are classed by whole path segments', async () => {
  const files = Object.fromEntries(Object.keys(CLASSES).map((path) => [path, `${JSON.stringify(path)}\n`]));
  const { report } = await pullRequest({ 'README.md': 'Shop\n' }, files).check([]);
  expect(Object.fromEntries(report.files.map((file) => [file.path, file.class]))).toEqual(CLASSES);
});

test('a minified file is no production code, though a long line of data is', async () => {
  const files = {
    'web/assets/index-a1b2.js': `/* Shop */\n${'function f(a){var b=a+1;return b}'.repeat(120)}\n`,
    'web/prices.js': `export const prices = [${'1999,'.repeat(900)}];\n`,
  };
  const { report } = await pullRequest({ 'README.md': 'Shop\n' }, files).check([]);
  expect(report.files.map((file) => file.class)).toEqual(['other', 'production']);
});
