import { expect, test } from 'vitest';
import { TrackedPaths } from '../../src/evidence/report-paths.js';

const TRACKED = new TrackedPaths([
  'index.js',
  'packages/a/src/index.ts',
  'packages/b/src/index.ts',
  'packages/b/src/only.ts',
  'shop/tax.py',
  'src/pay/card.py',
  'tax.py',
]);
const BOTH = ['packages/a/src/index.ts', 'packages/b/src/index.ts'];

test.each([
  ['./shop/tax.py', 'report', ['shop/tax.py']],
  ['/repo/tax.py', 'report', ['tax.py']],
  ['file:///repo/tax.py', 'report', ['tax.py']],
  ['/home/runner/work/shop/shop/tax.py', 'report', ['tax.py']],
  ['D:\\a\\shop\\shop\\shop\\tax.py', 'report', ['shop/tax.py']],
  ['/app/src/only.ts', 'report', ['packages/b/src/only.ts']],
  ['pay/card.py', 'report', ['src/pay/card.py']],
  ['/repo/.tox/py/lib/site-packages/pay/card.py', 'report', ['src/pay/card.py']],
  ['src/index.ts', 'packages/b/coverage/report', ['packages/b/src/index.ts']],
  ['/app/src/index.ts', 'packages/a/report', ['packages/a/src/index.ts']],
  ['src/index.ts', 'report', BOTH],
  ['mytax.py', 'report', undefined],
  ['elsewhere/tax.py', 'report', undefined],
  ['packages/c/src/only.ts', 'report', undefined],
  ['/repo/dist/index.js', 'report', undefined],
  ['/ci/node_modules/left-pad/index.js', 'report', undefined],
  ['/venv/site-packages/other/tax.py', 'report', undefined],
])('%s in %s means %j', (name, report, paths) => {
  expect(TRACKED.matcherFor({ root: '/repo', cwd: '/repo', report: `/repo/${report}` })(name)?.paths).toEqual(paths);
});
