import { expect, it } from 'vitest';
import { language } from '../../../src/languages/javascript/language.js';
import { treeOf } from './support.js';

const json = JSON.stringify;
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

const tree = treeOf({
  'package.json': json({ workspaces: ['packages/*'], dependencies: { lodash: '4', gone: 'workspace:*' } }),
  'tsconfig.base.json':
    '{ /* shared */ "compilerOptions": { "baseUrl": ".", "paths": { "@shared/*": ["shared/*"], }, } }',
  'app/package.json': json({
    imports: { '#db': { node: './src/db.js' }, '#lib/*': './src/lib/*.js', '#dep': 'lodash' },
  }),
  'app/tsconfig.json': json({ extends: ['../tsconfig.base', './tsconfig.json'] }),
  'app/vitest.config.ts': `const src = fileURLToPath(new URL('./src', import.meta.url))
    export default defineConfig({ resolve: { alias: { '~': src, lodash: pick() } }, test: { setupFiles: 'setup.ts' } })`,
  'app/jest.config.json': json({ moduleNameMapper: { '^%/(.*)$': '<rootDir>/src/$1' } }),
  'app/src/a.test.ts': "import { expect, test } from './fixtures'",
  'app/src/fixtures.ts': 'export const test = base.extend({})',
  'packages/ui/package.json': json({
    name: '@shop/ui',
    exports: {
      '.': { types: './dist/index.d.ts', import: './dist/esm/index.mjs' },
      './parts/*': './dist/parts/*.js',
      './cli': './dist/cli.js',
    },
  }),
  'packages/ui/rollup.config.js': "export default { input: { cli: './src/node/main.ts' } }",
  'packages/old/package.json': json({ name: 'old', main: 'compiled/main.js' }),
  'packages/old/tsconfig.json': json({ compilerOptions: { outDir: 'compiled', rootDir: 'code' } }),
  ...empty(
    'app/setup.ts',
    'app/src/db.ts',
    'app/src/lib/index.tsx',
    'app/src/lib/x.mts',
    'app/src/lib/y.ts',
    'app/src/App.vue',
  ),
  ...empty('shared/money.ts', 'packages/old/code/main.ts'),
  ...empty('packages/ui/src/index.ts', 'packages/ui/src/parts/Price.tsx', 'packages/ui/src/node/main.ts'),
});

it.each([
  ['./db', 'app/src/db.ts'],
  ['./db.js?query', 'app/src/db.ts'],
  ['./lib/', 'app/src/lib/index.tsx'],
  ['./lib/x.mjs', 'app/src/lib/x.mts'],
  ['../dist/db.js', 'app/src/db.ts'],
  ['@shared/money', 'shared/money.ts'],
  ['shared/money', 'shared/money.ts'],
  ['#db', 'app/src/db.ts'],
  ['#lib/y', 'app/src/lib/y.ts'],
  ['~/db', 'app/src/db.ts'],
  ['%/lib', 'app/src/lib/index.tsx'],
  ['@shop/ui', 'packages/ui/src/index.ts'],
  ['@shop/ui/parts/Price', 'packages/ui/src/parts/Price.tsx'],
  ['@shop/ui/cli', 'packages/ui/src/node/main.ts'],
  ['old', 'packages/old/code/main.ts'],
  ['fs/promises', 'external'],
  ['#dep', 'external'],
  ['left-pad', 'external'],
  ['./style.css', 'external'],
  ['lodash', 'unknown'],
  ['gone', 'unknown'],
  ['@/db', 'unknown'],
  ['./missing', 'unknown'],
  ['./App.vue', 'unknown'],
  ['../../../outside', 'unknown'],
])('%s is %s', (specifier, expected) => {
  const target = language.resolveModule(specifier, 'app/src/a.ts', tree);
  expect(target.path ?? target.kind).toBe(expected);
});

it("finds the files that hold a test file's fixtures and hooks", () => {
  expect(language.ambientFiles('app/src/a.test.ts', tree)).toEqual(['app/src/fixtures.ts', 'app/setup.ts']);
});
