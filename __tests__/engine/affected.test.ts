import { expect, test } from 'vitest';
import { type Files, pullRequest } from '../support/repository.js';
import {
  deep,
  linkRunners,
  NEW_FEE,
  NEW_JS_FEE,
  OLD_FEE,
  OLD_JS_FEE,
  ONE_MUTANT,
  PYTEST,
  stateOf,
} from '../support/runnable-samples.js';

const TAX = '\ndef tax(total):\n    return 1\n';
const BASE = {
  'shipping.py': OLD_FEE + TAX,
  'cart.py': 'from shipping import fee\n\ndef total(items):\n    return items + fee(items)\n',
  'rates.csv': '1\n',
  'tests/test_shipping.py':
    'from shipping import fee, tax\n\ndef test_fee():\n    assert fee(1) == 5\n\ndef test_tax():\n    assert tax(1) == 1\n',
  'tests/test_cart.py': 'from cart import total\n\ndef test_total():\n    assert total(80) == 85\n',
  'tests/test_other.py': 'def test_other():\n    assert len("a") == 1\n',
};

async function affected(head: Files, base: Files = {}) {
  const { stdout } = await pullRequest({ ...BASE, ...base }, head).cli([
    'affected',
    '--base',
    'main',
    '--format',
    'json',
  ]);
  const list = JSON.parse(stdout);
  return { ...list, names: list.tests.map((each) => each.test_name) };
}

test('a changed function selects the tests that reach it, and says how', async () => {
  const list = await affected({ 'shipping.py': NEW_FEE + TAX });
  expect(list).toMatchObject({ whole_suite: false, names: ['test_total', 'test_fee'] });
  expect(list.tests[0].reasons).toEqual(['reaches fee in shipping.py through total']);
});

test.each<[string, Files, string[]]>([
  ['an import', { 'shipping.py': `import absent\n${OLD_FEE}${TAX}` }, ['test_total', 'test_fee', 'test_tax']],
  ['a removed function', { 'shipping.py': OLD_FEE }, ['test_total', 'test_fee', 'test_tax']],
  ['one test', { 'tests/test_shipping.py': BASE['tests/test_shipping.py'].replace('tax(1)', 'tax(2)') }, ['test_tax']],
  ['a removed test file', { 'tests/test_other.py': null }, []],
  ['documentation', { 'README.md': 'Shop\n' }, []],
])('a change to %s selects what it can break', async (_, head, names) => {
  expect(await affected(head)).toMatchObject({ whole_suite: false, names });
});

test.each<[Files, string]>([
  [{ 'requirements-dev.txt': 'pytest\n' }, 'sets the dependencies'],
  [{ 'tests/conftest.py': 'import os\n' }, 'configures the test runner'],
  [{ 'rates.csv': '2\n' }, 'cannot be traced'],
  [{ 'cart.py': null }, 'is gone'],
])('%j selects the whole suite: it %s', async (head, reason) => {
  const list = await affected(head);
  expect(list).toMatchObject({ whole_suite: true, reasons: [expect.stringContaining(reason)] });
  expect(list.files).toHaveLength(3);
});

test('unknown reach selects the test', async () => {
  const spawning = 'import subprocess\n\ndef test_cli():\n    assert subprocess.run(["shop"]).returncode == 0\n';
  const list = await affected({ 'shipping.py': NEW_FEE + TAX }, { 'tests/test_cli.py': spawning });
  expect(list.files).toContain('tests/test_cli.py');
});

test('so does a test in another language that starts a process', async () => {
  const base = {
    'cli.test.js':
      "import { execSync } from 'node:child_process';\ntest('cli', () => expect(String(execSync('python cli.py'))).toBe('5'));\n",
    'sum.test.js': "test('sum', () => expect([1].length).toBe(1));\n",
  };
  expect((await affected({ 'shipping.py': NEW_FEE + TAX }, base)).names).toEqual(['cli', 'test_total', 'test_fee']);
});

test.each<[string, Files, Files, string]>([
  [
    'doctests',
    { 'pytest.ini': '[pytest]\naddopts = --doctest-modules\n' },
    { 'shipping.py': NEW_FEE + TAX },
    'pytest.ini',
  ],
  [
    'in-source tests',
    {
      'vitest.config.js': "export default { test: { includeSource: ['*.js'] } };\n",
      'a.test.js': '',
      'fee.js': OLD_JS_FEE,
    },
    { 'fee.js': NEW_JS_FEE },
    'vitest.config.js',
  ],
  ['a language with no known tests', { 'fee.js': OLD_JS_FEE }, { 'fee.js': NEW_JS_FEE }, 'No javascript test'],
])('%s select the whole suite', async (_, base, head, reason) => {
  expect(await affected(head, base)).toMatchObject({ whole_suite: true, reasons: [expect.stringContaining(reason)] });
});

test('a mapping adds its tests', async () => {
  const config = 'related_tests:\n  mappings: [{source: shipping.py, tests: [test_other.py]}]\n';
  expect((await affected({ 'shipping.py': NEW_FEE + TAX }, { '.pr-test-guard.yml': config })).names).toContain(
    'test_other',
  );
});

test("--run runs only those tests, in a scratch tree, and exits with the runner's status", async () => {
  const uncollected = {
    'tests/typing_fee.py': 'from shipping import fee\n\ndef test_type():\n    assert fee(1) is str\n',
  };
  const repository = pullRequest({ ...BASE, ...uncollected }, { 'shipping.py': NEW_FEE + TAX });
  const before = stateOf(repository);
  const run = (command: string) => repository.cli(['affected', '--base', 'main', '--run', '--test-command', command]);
  expect(await run(`${PYTEST} tests`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 failed, 1 passed'),
  });
  expect(await run(`${PYTEST} tests/test_shipping.py`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('1 passed'),
  });
  expect(await run(`${PYTEST} -k other`)).toMatchObject({ status: 0, stderr: expect.stringContaining('leave out') });
  expect(await run('exit 7')).toMatchObject({ status: 7, stderr: expect.stringContaining('all of it runs') });
  expect(stateOf(repository)).toEqual(before);
});

test.each(['tests', '--ignore=e2e', '-o testpaths=tests'])(
  '--run keeps to what `pytest %s` collects',
  async (scope) => {
    const e2e = {
      'e2e/test_live.py': 'import absent\nfrom shipping import tax\n\ndef test_live():\n    assert tax(1)\n',
    };
    const repository = pullRequest({ ...BASE, ...e2e }, { 'shipping.py': OLD_FEE + TAX.replace('1', '2 - 1') });
    const args = ['affected', '--base', 'main', '--run', '--test-command', `${PYTEST} ${scope}`];
    expect(await repository.cli(args)).toMatchObject({ status: 0, stderr: expect.stringMatching(/^1 passed in/m) });
  },
);

test.each([
  ['an unknown runner', 'python3 -m doctest v*.py'],
  ['doctests', `${PYTEST} --doctest-modules`],
])('--run runs the whole command for %s, though no known test is reached', async (_, command) => {
  const vat = (rate: number) => `def vat():\n    """\n    >>> vat()\n    20\n    """\n    return ${rate}\n`;
  const repository = pullRequest({ ...BASE, 'vat.py': vat(20) }, { 'vat.py': vat(21) });
  const args = ['affected', '--base', 'main', '--run', '--test-command', command];
  expect(await repository.cli(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('all of it runs') });
});

test('--run gives Vitest the files', async () => {
  const repository = pullRequest(
    {
      '.gitignore': 'node_modules\n',
      'fee.js': `export ${OLD_JS_FEE}`,
      'fee.test.js': "import { fee } from './fee.js';\ntest('fee', () => expect(fee(1)).toBe(5));\n",
      'broken.test.js': "test('broken', () => expect(1 + 1).toBe(3));\n",
    },
    { 'fee.js': `export ${NEW_JS_FEE}` },
  );
  linkRunners(repository);
  const args = ['affected', '--base', 'main', '--run', '--test-command', 'npx --no-install vitest run --globals'];
  expect(await repository.cli(args)).toMatchObject({ status: 0, stderr: expect.stringContaining('1 passed') });
});

test('--run needs a test command', async () => {
  const { status, stderr } = await pullRequest(BASE, {}).cli(['affected', '--base', 'main', '--run']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--test-command')]);
});

test.each([
  ['.pytest.toml', '[pytest]\naddopts = [\n"--cov=.",\n"--cov-fail-under=100",\n]\n', ''],
  ['ci/custom.ini', '[pytest]\naddopts = --cov=. --cov-fail-under=100\n', '-c ci/custom.ini --rootdir=. tests'],
])('--run holds a selection to no coverage threshold in %s', async (file, settings, options) => {
  const repository = pullRequest({ ...BASE, [file]: settings }, { 'shipping.py': OLD_FEE + TAX.replace('1', '2 - 1') });
  const args = ['affected', '--base', 'main', '--run', '--test-command', `${PYTEST} ${options}`];
  expect(await repository.cli(args)).toMatchObject({ status: 0, stderr: expect.stringMatching(/^1 passed in/m) });
});

test("--run drops the thresholds of `node --test`, and runs a script's steps as npm does", async () => {
  const script =
    'false; node --test --experimental-test-coverage --test-coverage-lines=100 --test-coverage-branches 100';
  const repository = pullRequest(
    {
      'package.json': JSON.stringify({ type: 'module', scripts: { test: script } }),
      'fee.js': `export ${OLD_JS_FEE}`,
      'fee.test.js':
        "import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { fee } from './fee.js';\n" +
        "test('fee', () => assert.equal(fee(1), 5));\n",
    },
    { 'fee.js': `export ${NEW_JS_FEE}` },
  );
  const args = ['affected', '--base', 'main', '--run', '--test-command', 'npm test'];
  expect(await repository.cli(args)).toMatchObject({ status: 0, stderr: expect.stringContaining('pass 1') });
});

const JS = {
  'zone.js': "exports.zone = () => {\n  return 'north';\n};\n",
  'test/prepare.js': "process.env.ZONE = require('../zone').zone();\n",
  'test/zone.test.js': "test('zone', () => expect(process.env.ZONE).toBe('north'));\n",
};
const NEW_ZONE = { 'zone.js': JS['zone.js'].replace('north', 'south') };
const NEW_TAX = { 'shipping.py': OLD_FEE + TAX.replace('1', '2') };
const USES_TAX = 'import os, pytest\nfrom shipping import tax\n\n';
const FIXTURE = `${USES_TAX}@pytest.fixture\ndef rate():\n    os.environ["TAX"] = str(tax(1))\n`;

test.each<[string, Files, Files]>([
  ['jest.config.js', { ...JS, 'jest.config.js': "exports.globalSetup = '<rootDir>/test/prepare.js';" }, NEW_ZONE],
  ['package.json', { ...JS, 'package.json': '{"scripts":{"test":"mocha -r ./test/prepare"}}' }, NEW_ZONE],
  ['.mocharc.yml', { ...JS, '.mocharc.yml': 'require: test/prepare.js\r\n' }, NEW_ZONE],
  ['pytest.ini', { 'pytest.ini': '[pytest]\naddopts = -p rates\n', 'rates.py': FIXTURE }, NEW_TAX],
  ['conftest.py', { 'conftest.py': 'pytest_plugins = [\n  "kit.rates",\n]\n', 'kit/rates.py': FIXTURE }, NEW_TAX],
  ['conftest.py', { 'pytest.ini': '[pytest]\nusefixtures = rate\n', 'conftest.py': FIXTURE }, NEW_TAX],
  ['conftest.py', { 'conftest.py': `${USES_TAX}def pytest_configure(config):\n    config.tax = tax(1)\n` }, NEW_TAX],
])('code that the runner loads through %s selects the whole suite (%#)', async (source, base, head) => {
  expect((await affected(head, base)).reasons).toEqual([expect.stringContaining(`Through ${source}`)]);
});

const reading = (code: string): Files => ({ 'tests/test_text.py': `def test_text():\n    assert ${code}\n` });
test.each<[string, Files, Files, string[]]>([
  ['is read by name', reading('open("shipping.py").read()'), NEW_TAX, ['test_tax', 'test_text']],
  ['is in a listed folder', reading('list(Path("docs").glob("*.md"))'), { 'docs/a.md': 'A' }, ['test_text']],
  [
    'production code reads',
    { 'cart.py': `HELP = open("README.md").read()\n${BASE['cart.py']}` },
    { 'README.md': 'A' },
    ['test_total'],
  ],
  [
    'has a new annotation',
    {},
    { 'shipping.py': OLD_FEE + TAX.replace('total', 'total: Absent') },
    ['test_total', 'test_fee', 'test_tax'],
  ],
  [
    'may not compile',
    { 'cart.py': `${BASE['cart.py']}\ndef unused(a):\n    a += 1\n    return a\n` },
    { 'cart.py': `${BASE['cart.py']}\ndef unused(a):\n    a += 1\n    return await a\n` },
    ['test_total'],
  ],
])('a file that %s selects the tests that it can fail', async (_, base, head, names) => {
  expect(await affected(head, base)).toMatchObject({ whole_suite: false, names });
});

test('--run runs the command as typed where most tests are selected', async () => {
  const tests = Array.from({ length: 30 }, (_, n) => `def test_${n}():\n    assert tax(${n})\n`).join('\n');
  const repository = pullRequest({ ...BASE, 'tests/test_many.py': USES_TAX + tests }, NEW_TAX);
  const { stdout, status } = await repository.cli(['affected', '--base', 'main', '--run', '--test-command', 'exit 3']);
  expect([status, stdout]).toEqual([3, expect.stringContaining('31 of 34 tests')]);
});

test('the runner of each workspace package is steered', async () => {
  const member = (name: string, check: string): Files => ({
    [`libs/${name}/package.json`]: JSON.stringify({ name, scripts: { test: 'node --test' } }),
    [`libs/${name}/${name}.test.js`]: `const assert = require('node:assert');\nconst { test } = require('node:test');\n${check};\n`,
  });
  const charges = (total: number) =>
    `const { fee } = require('../a/fee');\ntest('at ${total}', () => assert.equal(fee(${total}), 5))`;
  const repository = pullRequest(
    {
      'package.json': '{"workspaces":["libs/*"],"scripts":{"test":"npm test --workspaces"}}',
      'libs/a/fee.js': `${OLD_JS_FEE}module.exports = { fee };\n`,
      ...member('a', charges(80)),
      ...member('b', charges(1)),
      ...member('c', "test('unrelated', () => assert.ok(1))"),
    },
    { 'libs/a/fee.js': `${NEW_JS_FEE}module.exports = { fee };\n` },
  );
  const { status, stderr } = await repository.cli([
    'affected',
    '--base',
    'main',
    '--run',
    '--test-command',
    'npm test',
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/✖ at 80.*✔ at 1/s)]);
  expect(stderr).not.toContain('unrelated');

  repository.commit({ ...member('a', charges(1)), ...member('b', charges(50).replace(', 5)', ', 0)')) });
  const { report } = await deep(repository, 'npm test', ONE_MUTANT);
  expect(report.probes.results).toMatchObject([{ outcome: 'killed', killed_by: 'libs/b/b.test.js::at 50' }]);
});
