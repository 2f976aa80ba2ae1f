// Each run holds several traps for a verdict, one to a module.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { QUICK_PYTEST } from '../support/process.js';
import { pullRequest, tempDir } from '../support/repository.js';
import {
  deep,
  deepFindings,
  feeTest,
  NEW_FEE,
  NEW_JS_FEE,
  OLD_FEE,
  OLD_JS_FEE,
  ONE_MUTANT,
  onBase,
  outcomes,
  PYTEST,
  shipping,
} from '../support/runnable-samples.js';

const MUTANTS_ONLY = ONE_MUTANT.slice(2);
const nodeTest = (module: string, total: number) =>
  `require('node:test')('free', () => require('node:assert').equal(require('${module}').fee(${total}), 0));\n`;
const EXPORT = 'exports.fee = fee;\n';

test('no kill is false: leftovers, a flaky test, one that needs company, one that already fails', async () => {
  const flaky = `with open("${join(tempDir(), 'turns')}", "a") as turns:\n        turns.write("x")\n        assert turns.tell() % 2`;
  const modules = (source: string) => ({ 'table.py': source, 'company.py': source });
  const repository = pullRequest(
    {
      ...modules(OLD_FEE),
      'tests/test_a.py': `import os\n\ndef test_broken():\n    assert 1 == len("")\n\ndef test_flaky():\n    ${flaky}\n\ndef test_ready():\n    os.environ["READY"] = "1"\n`,
    },
    {
      ...modules(NEW_FEE),
      'tests/test_table.py': `${feeTest(80, 'table')}    open("orders.db", "x").close()\n`,
      'tests/test_company.py': `import os\n${feeTest(80, 'company')}    assert os.environ["READY"] == "1"\n`,
    },
  );
  const { report } = await deep(repository, PYTEST, ['--max-probes', '2', ...MUTANTS_ONLY]);
  expect(outcomes(report.probes)).toEqual(['survived', 'survived']);
  expect(report.notes.join()).toMatch(/set aside 2 tests .*test_broken, .*test_flaky/);
});

test('no survivor is false: import time, a cache of its own making, a subprocess', async () => {
  const cached = `SEEN = {}\n\ndef known(total):\n    if total not in SEEN:\n        SEEN[total] = fee(total)\n    return SEEN[total]\n\n`;
  const atImport = '\nAT_FIFTY = fee(50)\n';
  const modules = (source: string) => ({
    'early.py': source + atImport,
    'cached.py': cached + source,
    'spawned.py': source,
    'unloadable.py': `${source}\nNAME = {0: "free", 5: "paid"}[fee(80)] + {fee(50): ""}[fee(80)]\n`,
  });
  const repository = pullRequest(modules(OLD_FEE), {
    ...modules(NEW_FEE),
    'tests/test_all.py': `import subprocess, sys
import cached, early, spawned, unloadable

def test_careless():
    assert cached.known(50) < 9

def test_cached():
    assert cached.known(50) == 0

def test_early():
    assert early.AT_FIFTY == 0

def test_spawned():
    assert subprocess.check_output([sys.executable, "-c", "import spawned; print(spawned.fee(50))"]).strip() == b"0"
`,
  });
  const { report } = await deep(repository, PYTEST, ['--max-probes', '4', ...MUTANTS_ONLY]);
  const killers = report.probes.results.map(({ file, outcome, killed_by }) => [file, killed_by ?? outcome]);
  expect(Object.fromEntries(killers)).toEqual({
    'cached.py': 'tests/test_all.py::test_cached',
    'early.py': 'tests/test_all.py::test_early',
    'spawned.py': 'tests/test_all.py::test_spawned',
    'unloadable.py': 'unviable',
  });
  expect(report.rules.PTG006.state).toBe('ran');
});

test('one run gives few findings that say what to test, and fills the evidence table', async () => {
  const before = 'def price(total, code):\n    """Old."""\n    rate = 1\n    tax = 0\n    return total * rate + tax\n';
  const after = `def price(total, code):
    """New."""
    rate = 2 if total >= 50 else 1
    tax = 0
    if code:
        total = total - 1
        tax = total // 5
    return total * rate + tax

def notify(sent, name):
    sent.append(name.strip())
    sent.sort()
`;
  const repository = pullRequest(
    { 'shop.py': before },
    {
      '.pr-test-guard.yml': 'deep: {strict_lemons: true}\n',
      'shop.py': after,
      'test_shop.py': `import shop

HELD = []

def test_large():
    HELD.append(shop.price)
    assert shop.price(80, "") == 160
    HELD.pop()

def test_small():
    assert HELD == [] and shop.price(10, "") == 10
    for held in HELD:
        assert held is shop.price

def test_notify():
    getattr(shop, "notify", print)([], "ann")
`,
    },
  );
  const { report } = await deep(repository, PYTEST);
  const found = (id: string) => report.findings.filter(({ rule_id }) => rule_id === id);
  expect(found('PTG006').map(({ line, message }) => [line, message])).toEqual([
    [3, 'No test fails when `>=` becomes `>` in `price`.'],
    [5, expect.stringContaining('No test fails when')],
    [6, 'No test runs these 2 lines of `price`.'],
    [11, 'No test fails when the body of `notify` is emptied.'],
  ]);
  expect(found('PTG006')[0]).toMatchObject({
    help: expect.stringContaining('exactly on the boundary'),
    evidence_fields: { ran_by: 'test_shop.py::test_large, test_shop.py::test_small' },
  });
  expect(found('PTG009')).toMatchObject([
    { line: 5, evidence_fields: { original: 'if code: ⏎ total = total - 1 ⏎ tax = total // 5', replacement: '' } },
  ]);
  expect(found('PTG021')).toMatchObject([{ line: 13, confidence: 'proven' }]);
  // On the base, the first test fails before it has tidied up.
  expect(onBase(report)).toEqual({ test_large: 'fails', test_small: 'passes', test_notify: 'passes' });
  expect(report.change_units[0]).toMatchObject({
    coverage: { ran: true, covered: 2, executable: 4 },
    counts: { executed: 2 },
  });
});

test('a change to tests alone is proven to weaken them, unless another test catches as much', async () => {
  const tests = (pasted: string, more: string) =>
    `from coupons import discount, label\n\ndef test_pasted():\n    assert discount("${pasted}") == 10\n\ndef test_other():\n    assert discount("X") == 0\n${more}`;
  const repository = pullRequest(
    {
      'coupons.py':
        'def discount(code):\n    code = code.strip()\n    return {"SPRING": 10}.get(code, 0)\n\ndef label(code):\n    return code.lower()\n',
      'test_coupons.py': tests(' SPRING', '\ndef test_label():\n    assert label("A") == "a"\n'),
      'test_spare.py': 'from coupons import discount\n\ndef test_spare():\n    assert discount("Y") == 0\n',
    },
    { 'test_coupons.py': tests('SPRING', ''), 'test_spare.py': 'from coupons import discount\n' },
  );
  const { report } = await deep(repository, PYTEST);
  const proven = report.findings.filter(({ confidence }) => confidence === 'proven');
  expect(proven.map(({ rule_id, subject, evidence_fields }) => [rule_id, subject, evidence_fields.proof])).toEqual([
    ['PTG004', 'test_coupons.py::test_pasted', expect.stringContaining('coupons.py:2')],
    ['PTG004', 'test_coupons.py::test_label', expect.stringContaining('coupons.py:6')],
  ]);
});

test('a test that loads an earlier build leaves no verdict', async () => {
  const repository = pullRequest(
    { '.gitignore': 'dist\n', 'src/fee.js': OLD_JS_FEE + EXPORT, 'source.test.js': "require('./src/fee.js');\n" },
    { 'src/fee.js': NEW_JS_FEE + EXPORT, 'built.test.js': nodeTest('./dist/fee.js', 50) },
  );
  repository.write({ 'dist/fee.js': NEW_JS_FEE + EXPORT });
  const { report } = await deep(repository, 'node --test', ONE_MUTANT);
  expect(report.probes.results).toMatchObject([
    { outcome: 'inconclusive', reason: expect.stringContaining('earlier build') },
  ]);
});

test.each([
  ['rates', 'survived'],
  ['desk', 'killed'],
])(
  "with no observed run, one package's coverage holds only if the tests are there too: %s",
  async (folder, outcome) => {
    const repository = pullRequest(
      { 'rates/package.json': '{}', 'desk/package.json': '{}', 'rates/fee.js': OLD_JS_FEE + EXPORT },
      { 'rates/fee.js': NEW_JS_FEE + EXPORT, [`${folder}/fee.test.js`]: nodeTest('../rates/fee.js', 50) },
    );
    repository.write({ 'rates/lcov.info': 'SF:fee.js\nDA:1,1\nDA:2,0\nDA:3,0\nend_of_record\n' });
    const { report } = await deep(repository, `node ${folder}/fee.test.js`, [
      ...ONE_MUTANT,
      '--coverage',
      'rates/lcov.info',
    ]);
    expect(outcomes(report.probes)).toEqual([outcome]);
  },
);

test('a failing baseline shows the end of its output, which can issue no workflow command', async () => {
  const planted = { 'conftest.py': 'import atexit\natexit.register(print, "::error::planted ##[error]x")\n' };
  const { stdout, stderr } = await shipping(1, {}, planted).cli(
    ['check', '--base', 'main', '--deep', '--test-command', PYTEST],
    { env: QUICK_PYTEST },
  );
  expect(stdout).toMatch(/The unmodified tests fail \(tests\/test_shipping.py::test_free\).*assert 5 == 0.*planted/s);
  expect(stdout + stderr).not.toMatch(/^\s*::error|##\[/m);
});

test.each(['echo no tests ran', 'true'])('%j is never a survival', async (command) => {
  const { report } = await deep(shipping(80), command, ['--max-probes', '1']);
  expect(outcomes(report.probes)).toEqual(['inconclusive']);
  expect(deepFindings(report)).toEqual([]);
});

test('rules that are off run nothing, and a note says so', async () => {
  const mark = join(tempDir(), 'ran');
  const repository = shipping(80, { '.pr-test-guard.yml': 'rules: {PTG006: off, PTG009: off, PTG011: off}\n' });
  const { report } = await deep(repository, `touch ${mark}`);
  expect(report.probes).toMatchObject({ enabled: false, generated: 0 });
  expect(report.notes.join()).toContain('Deep mode ran no tests');
  expect(existsSync(mark)).toBe(false);
});
