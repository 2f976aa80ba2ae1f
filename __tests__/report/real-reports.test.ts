import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { reportSchema } from '../../src/report/schema.js';
import { PROJECT } from '../support/process.js';
import { pullRequest, tempDir } from '../support/repository.js';

const fits = new Ajv({ strictTypes: false }).compile(
  JSON.parse(readFileSync(join(PROJECT, 'docs/schemas/report.schema.json'), 'utf8')),
);

const shop = (rate: number) => `def tax(net):
    return net * ${rate}

def total(net):
    return net + tax(net)

def refund(net):
    return -net * ${rate}
`;
const TESTS = `from shop import tax, total

def test_tax():
    assert tax(10) == 20

def test_total():
    assert total(10) == 30

def test_tax_runs():
    assert tax(1) is not None  # ptg-ignore[PTG003]: a smoke test
`;

function shopRepository(config = '') {
  const repository = pullRequest(
    { 'shop.py': shop(1), '.pr-test-guard.yml': config },
    { 'shop.py': shop(2), 'tests/test_shop.py': TESTS },
  );
  repository.write({
    'lcov.info': 'SF:shop.py\nDA:2,1\nDA:8,0\nend_of_record\n',
    'junit.xml': '<testsuite><testcase classname="tests.test_shop" name="test_tax"/></testsuite>',
  });
  return repository;
}

test.each([
  ['a static check', [], ''],
  ['coverage and results', ['--coverage', 'lcov.info', '--test-results', 'junit.xml'], ''],
  ['triage', [], 'triage: {enabled: true}'],
  ['deep mode', ['--deep', '--test-command', 'python3 -c "import shop; assert shop.tax(10) == 20"'], ''],
  ['a failure', ['--coverage', 'absent.xml'], ''],
])('the report of %s fits the schema, which declares all of it', async (name, args, config) => {
  const repository = shopRepository(config);
  const { status } = await repository.check([...args, '--json-output', 'out/report.json']);
  const report = JSON.parse(repository.read('out/report.json'));
  expect(status).toBe(name === 'a failure' ? 2 : 0);
  expect([fits(report), fits.errors]).toEqual([true, null]);
  expect(reportSchema.parse(report)).toEqual(report);
});

test('the same inputs give the same bytes', async () => {
  const repository = shopRepository();
  const [first, second] = [
    await repository.check(),
    await repository.check([], { cwd: 'tests', env: { LANG: 'tr_TR' } }),
  ];
  expect(first.report.summary.change_units).toBe(2);
  expect(second.stdout).toBe(first.stdout);
});

test('each changed function lists what stands behind it', async () => {
  const { report } = await shopRepository().check(['--coverage', 'lcov.info']);
  const ids = (...names: string[]) => names.map((name) => `tests/test_shop.py::${name}`);
  const [tax, refund] = report.change_units;
  expect(tax).toMatchObject({
    id: 'shop.py::tax',
    changed_lines: [2],
    directly_exercising_tests: ids('test_tax', 'test_tax_runs'),
    indirectly_exercising_tests: ids('test_total'),
    constrained_tests: ids('test_tax'),
    unconstrained_tests: ids('test_tax_runs'),
    coverage: { ran: true, covered: 1, executable: 1 },
  });
  expect(refund).toMatchObject({ reach: { state: 'not-reached' }, coverage: { covered: 0 } });
  expect(report.related_tests[0]).toMatchObject({ test_name: 'test_tax', line: 3, matched_sources: ['shop.py'] });
  expect(report.assertion_flows[0]).toMatchObject({ symbol: 'tax', call_lines: [4], assertion_lines: [4] });
});

test('max_candidates bounds what is shown, never what is analysed', async () => {
  const all = (await shopRepository().check()).report;
  const one = (await shopRepository('related_tests: {max_candidates: 1}').check()).report;
  expect(one.change_units[0].related_tests).toHaveLength(1);
  expect(one.change_units[0].counts).toEqual(all.change_units[0].counts);
  expect(one.summary.findings).toBe(all.summary.findings);
});

test('the validator and the YAML parser load only for a configuration file, and the MCP SDK never', async () => {
  const repository = pullRequest({ 'shop.py': shop(1) }, { 'shop.py': shop(2) });
  const libraries = async () => {
    const folder = tempDir();
    await repository.bundledCli(['check', '--base', 'main'], { env: { NODE_V8_COVERAGE: folder } });
    const loaded = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join();
    return ['finalizeIssue', 'resolveBlockMap', 'registerTool'].map((name) => loaded.includes(`"${name}"`));
  };
  expect(await libraries()).toEqual([false, false, false]);
  repository.write({ '.pr-test-guard.yml': 'rules: {PTG001: off}' });
  expect(await libraries()).toEqual([true, true, false]);
});
