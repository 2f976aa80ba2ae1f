import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pullRequest, tempDir } from '../support/repository.js';
import { deep, deepFindings, feeTest, NEW_FEE, OLD_FEE, outcomes, PYTEST, shipping } from './samples.js';

const ONE = ['--max-probes', '1'];
const OTHER_TEST = { 'tests/test_other.py': 'def test_other():\n    assert len("a") == 1\n' };

test('a survivor shows its edit, and the summary lists the tests on the base', async () => {
  const { stdout } = await shipping(80).cli(['check', '--base', 'main', '--deep', '--test-command', PYTEST]);
  expect(stdout).toMatch(/if total >= 50:.*if total > 50:/);
  expect(stdout).toContain('1 of 1 new test fails without this change.');
});

test('a failing baseline shows the end of its output, which can issue no workflow command', async () => {
  const repository = shipping(
    1,
    {},
    { 'conftest.py': 'import atexit\natexit.register(print, "::error::planted ##[error]x")\n' },
  );
  const { stdout, stderr } = await repository.cli(['check', '--base', 'main', '--deep', '--test-command', PYTEST]);
  expect(stdout).toMatch(/The unmodified tests fail \(tests\/test_shipping.py::test_free\).*assert 5 == 0.*planted/s);
  expect(stdout + stderr).not.toMatch(/^\s*::error|##\[/m);
});

test.each([`${PYTEST} --collect-only`, `${PYTEST} -k absent || true`, 'true'])(
  '%j is never a survival',
  async (command) => {
    const { report } = await deep(shipping(80), command, ONE);
    expect(outcomes(report.probes)).toEqual(['inconclusive']);
    expect(deepFindings(report)).toEqual([]);
  },
);

test.each([PYTEST, `(${PYTEST})`])('a failure to load is no kill under %j', async (command) => {
  const atImport = '\nFREE = {0: "free"}[fee(50)]\n';
  const repository = shipping(80, {}, { 'shipping.py': NEW_FEE + atImport });
  const { report } = await deep(repository, command, ONE);
  expect([...outcomes(report.probes), ...outcomes(report.rollback_probes)]).toEqual(['inconclusive', 'inconclusive']);
});

test('nor is a name that only the base version had', async () => {
  const repository = shipping(50, { 'shipping.py': 'import math\n\ndef fee(total):\n    return math.ceil(4.5)\n' });
  expect(outcomes((await deep(repository, PYTEST, ONE)).report.rollback_probes)).toEqual(['inconclusive']);
});

test('a test that is not related can still kill, through the whole command', async () => {
  const hidden =
    'def test_hidden():\n    scope = {}\n    exec(open("ship" + "ping.py").read(), scope)\n    assert scope["f" + "ee"](50) in (0,)\n';
  const { report } = await deep(shipping(80, { 'tests/test_hidden.py': hidden }), PYTEST, ONE);
  expect(report.probes.results).toMatchObject([{ outcome: 'killed', killed_by: 'tests/test_hidden.py::test_hidden' }]);
});

test('a kill by related tests spares the rest of the suite', async () => {
  const log = join(tempDir(), 'log');
  const repository = shipping(50, {
    'tests/test_a.py': `def test_a():\n    assert open("${log}", "a").write("ran ")\n`,
  });
  expect(outcomes((await deep(repository, PYTEST, ONE)).report.probes)).toEqual(['killed']);
  expect(readFileSync(log, 'utf8')).toBe('ran ');
});

test('a test that fails only when it runs alone kills nothing', async () => {
  const repository = shipping(
    80,
    { 'tests/test_a.py': 'import os\n\ndef test_a():\n    os.environ["READY"] = "1"\n' },
    { 'tests/test_shipping.py': `import os\n${feeTest(80)}    assert os.environ["READY"] == "1"\n` },
  );
  expect(outcomes((await deep(repository, PYTEST, ONE)).report.probes)).toEqual(['survived']);
});

test('nor does a test that the command leaves out', async () => {
  const repository = shipping(80, {}, { 'slow/test_boundary.py': feeTest(50) });
  expect(outcomes((await deep(repository, `${PYTEST} tests`, ONE)).report.probes)).toEqual(['survived']);
});

test('in a file that no test loads, a probe survives without being applied', async () => {
  const { report } = await deep(
    pullRequest({ 'shipping.py': OLD_FEE, ...OTHER_TEST }, { 'shipping.py': NEW_FEE }),
    PYTEST,
    ONE,
  );
  expect(report.probes).toMatchObject({
    applied: 0,
    results: [{ outcome: 'survived', reason: 'No test loads the file.' }],
  });
});

test('on an uncovered line it does too, and PTG002 explains it', async () => {
  const repository = shipping(80);
  repository.write({ 'lcov.info': 'SF:shipping.py\nDA:1,1\nDA:2,0\nDA:3,0\nDA:4,1\nend_of_record\n' });
  const { report } = await deep(repository, PYTEST, [...ONE, '--coverage', 'lcov.info']);
  expect(report.probes).toMatchObject({ applied: 0, survived: 1 });
  expect(report.suppressed).toMatchObject([{ rule_id: 'PTG006', why: 'folded' }]);
});

test('probes go to each function in turn, the least evidenced first, one a line', async () => {
  const code = (name: string) =>
    `def ${name}(a, b):\n    if a:\n        return 1\n    if a > 1 and b < 2:\n        return 2\n\n`;
  const repository = pullRequest(
    { 'pair.py': '' },
    {
      'pair.py': code('tested') + code('untested'),
      'test_pair.py': 'from pair import tested\n\ndef test_it():\n    assert tested(1, 1) == 1\n',
    },
  );
  const { report } = await deep(repository, PYTEST);
  expect(report.probes.results.map(({ line, kind }) => [line, kind])).toEqual([
    [10, 'comparison-boundary'],
    [4, 'comparison-boundary'],
    [8, 'negated-condition'],
  ]);
});

test('rules that are off run nothing', async () => {
  const mark = join(tempDir(), 'ran');
  const repository = shipping(80, { '.pr-test-guard.yml': 'rules: {PTG006: off, PTG009: off, PTG011: off}\n' });
  const { report } = await deep(repository, `touch ${mark}`);
  expect(report.probes).toMatchObject({ enabled: false, generated: 0 });
  expect(existsSync(mark)).toBe(false);
});
