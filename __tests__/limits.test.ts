import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Closeness, CROWD } from '../src/analysis/reach/closeness.js';
import { readJUnit } from '../src/evidence/results/index.js';
import { holdsLongTable } from '../src/languages/long-tables.js';
import { MAX_TABLE_ROWS, MAX_TEST_CASES } from '../src/model/limits.js';
import { writtenReport } from './support/recorded.js';
import { pullRequest } from './support/repository.js';

const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, n) => make(n));
const files = (count: number, make: (index: number) => object) => Object.assign({}, ...times(count, make));
const tax = (rate: number) => ({ 'shop.py': `def tax(amount):\n    return amount * ${rate}\n` });
const TAX_TEST = { 'tests/test_tax.py': 'from m0 import tax\n\ndef test_tax():\n    assert tax(0) == 0\n' };

test.each([
  ['a ring of star imports is followed', '*', 'from shop import *\nfrom m0 import *\n', 'reached'],
  ['a chain of imports by name ends in doubt', 'tax', 'from shop import tax\n', 'unknown'],
])('%s, however long', async (_, name, last, state) => {
  const chain = files(1000, (n) => ({ [`m${n}.py`]: n === 999 ? last : `from m${n + 1} import ${name}\n` }));
  const { report } = await pullRequest({ ...tax(2), ...chain, ...TAX_TEST }, tax(3)).check();
  expect(report.change_units[0].reach.state).toBe(state);
});

test('a line of thousands of subclasses does not overflow the stack', async () => {
  const heirs = times(5000, (n) => `class C${n + 1}(C${n}):\n    pass\n`).join('');
  const shop = (rate: number) => ({ 'shop.py': `class C0:\n    def tax(self):\n        return ${rate}\n${heirs}` });
  const suite = (rate: number) => ({
    'tests/test_tax.py': `from shop import C5000\nclass C0:\n    pass\n${heirs.replaceAll('class C5000', 'class TestLast')}def test_tax():\n    assert C5000().tax() == ${rate}\n`,
  });
  const { report, stderr } = await pullRequest({ ...shop(2), ...suite(2) }, { ...shop(3), ...suite(3) }).check();
  expect(stderr).toBe('');
  expect(report.change_units[0].reach.state).not.toBe('not-reached');
});

test('in a crowd of files, a search ranks only those close to its module', () => {
  const paths = times(10 * CROWD, (n) => `tests/p${n}/utils`);
  let ranked = 0;
  const changed = new (class extends Set<string> {
    override has(): boolean {
      return ++ranked > 0;
    }
  })();
  const order = [...new Closeness(changed, () => 'utils').rankCrowd(paths, 'src/p1234/utils')];
  expect({ first: order[0], ranked }).toEqual({ first: 'tests/p1234/utils', ranked: 1 });
  expect(order.toSorted()).toEqual(paths.toSorted());
});

test('functions that share a name each find their own test', async () => {
  const side = (step: number) =>
    files(CROWD + 20, (n) => ({
      [`app/m${n}.py`]: `def add(x):\n    return x + ${step}\n`,
      [`tests/test_m${n}.py`]: `from app.m${n} import add\ndef test_add():\n    assert add(0) == ${step}\n`,
    }));
  const { report } = await pullRequest(side(1), side(2)).check();
  expect(report.change_units).toHaveLength(CROWD + 20);
  for (const { file, reach } of report.change_units)
    expect(reach.path[0]).toBe(`${file.replace('app/', 'tests/test_')}::test_add`);
});

test.each([
  ['rows up to the limit', `[${'(1, 2),\n'.repeat(MAX_TABLE_ROWS)}]`, false],
  ['one row more', `[${'(1, "]"),\n'.repeat(MAX_TABLE_ROWS + 1)}]`, true],
  ['rows of a template', `test.each\`\na\n${`  \${1}\n`.repeat(MAX_TABLE_ROWS + 1)}\``, true],
  ['commas in a string', `f("""${'1,2\n'.repeat(2 * MAX_TABLE_ROWS)}""")`, false],
])('a long table: %s', (_, text, long) => {
  expect(holdsLongTable(text)).toBe(long);
});

test('a test file with a table past the limit is named, and passes no gate', async () => {
  const rows = '    (1, 2),\n'.repeat(MAX_TABLE_ROWS + 1);
  const table = `import pytest\n@pytest.mark.parametrize("a,b", [\n${rows}])\ndef test_a(a, b):\n    assert a < b\n`;
  const repository = pullRequest({ 'tests/test_a.py': table }, { 'tests/test_a.py': table.replace('a < b', 'a') });
  const { stdout, stderr, status } = await repository.cli(['check', '--base', 'main', '--fail-on', 'PTG004']);
  expect(stdout + stderr).toMatch(/tests\/test_a.py.*limit of 10,000 rows/);
  expect(status).toBe(2);
});

test('test cases past the limit are refused before they are parsed', () => {
  const unclosed = `<testsuite>${'<testcase/>'.repeat(MAX_TEST_CASES + 1)}`;
  expect(() => readJUnit(writtenReport(unclosed))).toThrow(/limit of 500,000 cases/);
});

test.each(['\ufeff', ''])('a UTF-16 report is named as one, with the mark %j', (mark) => {
  const bytes = Buffer.from(`${mark}<testsuite/>`, 'utf16le');
  for (const each of [bytes, Buffer.from(bytes).swap16()])
    expect(() => readJUnit(writtenReport(each))).toThrow(/is in UTF-16/);
});

test('an unusable temporary folder is named', async () => {
  const repository = pullRequest(tax(2), tax(3));
  const missing = join(repository.dir, 'missing');
  const { status, stderr } = await repository.check([], { env: { TMPDIR: missing, TEMP: missing } });
  expect(status).toBe(2);
  expect(stderr).toContain(`The temporary folder ${missing} cannot be used`);
});
