import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { emptyRepository, pullRequest, Repository, tempDir, writeFiles } from '../support/repository.js';
import {
  deep,
  deepFindings,
  feeTest,
  NEW_FEE,
  NEW_JS_FEE,
  OLD_FEE,
  OLD_JS_FEE,
  ONE_MUTANT,
  outcomes,
  PYTEST,
  shipping,
} from '../support/runnable-samples.js';

const ONE = ['--max-probes', '1'];
const sh = (command: string, cwd: string) =>
  execFileSync('sh', ['-c', command], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

describe('an installed Python project', () => {
  /** Installs a project into a new environment that borrows pytest, pip and setuptools, so nothing is downloaded. */
  function installed(packageFolder: string, environment: string, flag: string) {
    const repository = pullRequest(
      {
        '.gitignore': '.venv\n*.egg-info\nbuild\n',
        'pyproject.toml': `[project]\nname = "shop"\nversion = "1"\n[project.scripts]\nsuite = "pytest:console_main"\n[tool.setuptools]\npackages = ["shop"]\npackage-dir = ${
          packageFolder === 'src/shop' ? '{"" = "src"}' : `{shop = "${packageFolder}"}`
        }\n`,
        [`${packageFolder}/__init__.py`]: '',
        [`${packageFolder}/shipping.py`]: OLD_FEE,
      },
      { [`${packageFolder}/shipping.py`]: NEW_FEE, 'tests/test_fee.py': feeTest(50, 'shop.shipping') },
    );
    const purelib = (python: string) =>
      sh(`${python} -c "import sysconfig; print(sysconfig.get_path('purelib'))"`, repository.dir);
    sh(`python3 -m venv --without-pip ${environment}`, repository.dir);
    writeFiles(purelib(`${environment}/bin/python`), { 'tools.pth': purelib('python3') });
    sh(`${environment}/bin/python -m pip install -q --no-index --no-build-isolation ${flag} .`, repository.dir);
    return repository;
  }

  test.each([
    ['a path file', 'src/shop'],
    ['an import hook', 'lib/shop'],
  ])('pip install -e through %s, outside the checkout, leads to the scratch copy', async (_, folder) => {
    const environment = tempDir();
    const { report } = await deep(installed(folder, environment, '-e'), `${environment}/bin/python -m pytest`, ONE);
    expect([...outcomes(report.probes), ...outcomes(report.rollback_probes)]).toEqual(['killed', 'killed']);
  });

  test("so does an environment in the checkout, even for a script that ignores Python's variables", async () => {
    const { report } = await deep(
      installed('src/shop', '.venv', '-e'),
      'env -u PYTHONPATH .venv/bin/suite',
      ONE_MUTANT,
    );
    expect(outcomes(report.probes)).toEqual(['killed']);
  });

  test('a copy that is not editable gives no survivor, and says what to do', async () => {
    const repository = installed('src/shop', '.venv', '');
    const { report, status } = await deep(repository, '.venv/bin/python -m pytest', [...ONE, '--fail-on', 'PTG006']);
    expect(deepFindings(report)).toEqual([]);
    for (const id of ['PTG006', 'PTG009', 'PTG011']) {
      expect(report.rules[id]).toMatchObject({
        state: 'inconclusive',
        reason: expect.stringMatching(/scratch copy.*editable/),
      });
    }
    expect(status).toBe(2);
  });
});

test('a step that only reads the file is no proof that the tests run it', async () => {
  const repository = shipping(80);
  const command = `! grep -q raise shipping.py && cd ${repository.dir} && ${PYTEST} -p no:cacheprovider`;
  expect(outcomes((await deep(repository, command, ONE_MUTANT)).report.probes)).toEqual(['inconclusive']);
});

test('npm workspace links lead to the scratch copy, also from an installed package', async () => {
  const repository = pullRequest(
    {
      '.gitignore': 'node_modules\n',
      'package.json': '{"private":true,"workspaces":["packages/*"],"scripts":{"test":"npm test --workspace app"}}',
      'packages/fees/package.json': '{"name":"@shop/fees","version":"1.0.0"}',
      'packages/fees/index.js': `${OLD_JS_FEE}module.exports = { fee };\n`,
      'packages/app/package.json': '{"name":"app","version":"1.0.0","scripts":{"test":"node --test"}}',
    },
    {
      'packages/fees/index.js': `${NEW_JS_FEE}module.exports = { fee };\n`,
      'packages/app/fee.test.js':
        "const assert = require('node:assert');\nconst { test } = require('node:test');\nconst { fee } = require('@shop/fees');\n" +
        "test('paid', () => assert.equal(fee(1), 5));\ntest('free', () => assert.equal(require('plugin').fee(require('limit')), 0));\n",
    },
  );
  sh('npm install --offline --no-audit --no-fund --no-package-lock', repository.dir);
  repository.write({
    'packages/app/node_modules/limit/index.js': 'module.exports = 50;',
    'node_modules/plugin/package.json': '{"name":"plugin","peerDependencies":{"@shop/fees":"*"}}',
    'node_modules/plugin/index.js': "module.exports = require('@shop/fees');",
  });
  expect(outcomes((await deep(repository, 'npm test', ONE_MUTANT)).report.probes)).toEqual(['killed']);
});

test('ignored files are there, and writing to them leaves the checkout alone', async () => {
  const repository = shipping(50, { '.gitignore': 'generated/\n*.db\nnode_modules\n' });
  repository.write({ 'generated/data.txt': 'mine', 'app.db': 'mine', 'node_modules/.cache/stale': 'mine' });
  symlinkSync(join(repository.dir, 'app.db'), join(repository.dir, 'link.db'));
  const files = 'generated/data.txt app.db link.db';
  const command = `cat ${files} && test ! -e node_modules/.cache && echo changed | tee ${files} node_modules/new && ${PYTEST}`;
  expect(outcomes((await deep(repository, command, ONE_MUTANT)).report.probes)).toEqual(['killed']);
  expect([repository.read('generated/data.txt'), repository.read('app.db')]).toEqual(['mine', 'mine']);
});

test.each([
  [
    'Latin-1 with CRLF',
    (text: string) => Buffer.from(`# coding: latin-1\n# caf\xe9\n${text}`.replaceAll('\n', '\r\n'), 'latin1'),
  ],
  ['UTF-8 with a byte-order mark', (text: string) => Buffer.from(`\ufeff# 😀 café\n${text}`)],
])('a file in %s keeps its bytes outside the edit', async (_, encode) => {
  const repository = shipping(50, { 'shipping.py': encode(OLD_FEE) }, { 'shipping.py': encode(NEW_FEE) });
  const seen = join(tempDir(), 'seen');
  await deep(repository, `cat shipping.py >> ${seen} && python3 -c 'import shipping'`, ONE);
  for (const version of [NEW_FEE, OLD_FEE, NEW_FEE.replace('>=', '>')]) {
    expect(readFileSync(seen).includes(encode(version)), version).toBe(true);
  }
});

test('edits of equal length never run from stale bytecode', async () => {
  const code = (name: string) => `def ${name}(n):\n    return n >= 50\n\n`;
  const repository = pullRequest(
    { 'limits.py': '' },
    {
      'limits.py': code('aa') + code('bb') + code('cc'),
      'test_limits.py':
        'from limits import aa, bb, cc\n\ndef test_all():\n    assert [aa(50), bb(80), cc(50)] == [True] * 3\n',
    },
  );
  const { report } = await deep(repository, "python3 -c 'import test_limits as t; t.test_all()'", [
    '--max-probes',
    '3',
  ]);
  expect(outcomes(report.probes)).toEqual(['killed', 'survived', 'killed']);
});

test('uncommitted work counts with --working-tree, and only then', async () => {
  const repository = shipping(80);
  repository.write({ 'more/test_boundary.py': feeTest(50) });
  expect(outcomes((await deep(repository, PYTEST, ONE_MUTANT)).report.probes)).toEqual(['survived']);
  repository.write({ 'shipping.py': `import os\n${NEW_FEE}` });
  const { report } = await deep(repository, PYTEST, [...ONE_MUTANT, '--working-tree']);
  expect(report.probes.results).toMatchObject([{ line: 3, killed_by: 'more/test_boundary.py::test_free' }]);
});

test('it works from a sub-folder of a shallow clone, on a head that is not checked out', async () => {
  const origin = emptyRepository();
  for (const version of ['', '# Fees\n', OLD_FEE]) origin.commit({ 'api/shipping.py': version });
  origin.git('checkout', '-q', '-b', 'pr');
  origin.commit({ 'api/shipping.py': NEW_FEE, 'api/test_fee.py': feeTest(50) });
  origin.git('checkout', '-q', 'main');
  const clone = new Repository(tempDir());
  clone.git('clone', '-q', '--depth=2', '--no-single-branch', `file://${origin.dir}`, '.');
  expect(clone.git('rev-parse', '--is-shallow-repository')).toBe('true');
  const { report } = await deep(clone, PYTEST, [...ONE_MUTANT, '--head', 'origin/pr'], { cwd: 'api' });
  expect(report.probes.results).toMatchObject([{ outcome: 'killed', killed_by: 'api/test_fee.py::test_free' }]);
});
