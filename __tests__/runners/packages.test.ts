import { expect, test } from 'vitest';
import { withScratchTrees } from '../../src/execution/scratch/area.js';
import { TestCommand } from '../../src/execution/test-command.js';
import { workbenchOf } from '../../src/execution/workbench.js';
import type { Comparison, Tree } from '../../src/model/repository.js';
import { isolatedEnv } from '../support/process.js';
import { pullRequest } from '../support/repository.js';

test("one observation holds each package's tests, also for a line of another package", async () => {
  const member = (name: string, total: number) => ({
    [`libs/${name}/package.json`]: JSON.stringify({ name, scripts: { test: 'node --test' } }),
    [`libs/${name}/fee.test.js`]: `const { fee } = require('../a/fee');\nrequire('node:test')('fee', () => { fee(${total}); });\n`,
  });
  const files: Record<string, string> = {
    'pnpm-workspace.yaml': 'packages: [libs/*]\n',
    'libs/a/fee.js': 'exports.fee = (total) => {\n  if (total > 50) {\n    return 0;\n  }\n  return 5;\n};\n',
    ...member('a', 1),
    ...member('b', 80),
  };
  const repository = pullRequest({ 'README.md': '' }, files);
  const head = { paths: Object.keys(files), text: (path) => files[path] } as unknown as Tree;
  const { signal } = new AbortController();
  const host = { env: isolatedEnv(), git: {}, signal };
  const comparison = {
    root: repository.dir,
    host,
    head,
    headCommit: repository.git('rev-parse', 'HEAD'),
  } as Comparison;
  const command = new TestCommand('pnpm -r test', comparison, repository.dir);
  const start = await command.invocation.driver.loadWorker();
  const { run, lines } = await withScratchTrees(comparison, signal, async (makeTree) =>
    start(workbenchOf(command, await makeTree(), head, signal), []).observe(['libs/a/fee.js']),
  );
  expect(run).toMatchObject({ status: 0, outcomes: [{ file: 'libs/a/fee.test.js' }, { file: 'libs/b/fee.test.js' }] });
  const packagesAt = (line: number) =>
    lines
      .get('libs/a/fee.js')
      .get(line)
      .tests.map(({ file }) => file.split('/')[1]);
  expect([2, 3, 5].map(packagesAt)).toEqual([['a', 'b'], ['b'], ['a']]);
});
