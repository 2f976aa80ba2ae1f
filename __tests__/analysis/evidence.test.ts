import { describe, expect, test } from 'vitest';
import { pullRequest } from '../support/repository.js';

const rates = (rate: number) => `def rate():\n    return ${rate}\n\ndef total(net):\n    return net + rate()\n`;

async function reportOf(base: Record<string, string>, head: Record<string, string> = {}) {
  const repository = pullRequest({ 'shop/rates.py': rates(19), ...base }, { 'shop/rates.py': rates(21), ...head });
  return (await repository.check([])).report;
}

describe('reach', () => {
  test('gives the way from the test through unchanged code', async () => {
    const report = await reportOf({
      'tests/test_total.py': 'from shop.rates import total\ndef test_total():\n    assert total(1) > 1\n',
    });
    const { state, path } = report.change_units[0].reach;
    expect(state).toBe('reached');
    expect([path[0], ...path.slice(-2)]).toEqual(['tests/test_total.py::test_total', 'total', 'rate']);
  });

  test('says why it is unknown', async () => {
    const report = await reportOf({
      'shop/web.py':
        'from flask import Flask\nfrom shop.rates import rate\napp = Flask("a")\n@app.get("/")\ndef home():\n    return rate()\n',
      'tests/test_other.py': 'def test_other():\n    assert int("1") == 1\n',
    });
    expect(report.change_units[0].reach).toMatchObject({ state: 'unknown', reason: 'a decorator may register home' });
    expect(report.findings.map((finding) => finding.rule_id)).toEqual(['PTG001']);
  });
});

test('related tests are ranked by their reasons', async () => {
  const report = await reportOf({
    '.pr-test-guard.yml': 'related_tests:\n  mappings: [{source: "shop/**", tests: ["tests/e2e/**"]}]\n',
    'tests/e2e/test_site.py': 'def test_site(page):\n    assert page.title == "Shop"\n',
    'tests/test_shop.py': [
      'from unittest.mock import patch',
      'from shop import rates',
      'def test_mocked():',
      '    with patch("shop.rates.rate", return_value=0):',
      '        assert rates.total(1) == 1',
      'def test_through():',
      '    assert rates.total(1) > 1',
      'def test_straight():',
      '    assert rates.rate() > 1',
      '',
    ].join('\n'),
  });
  const reasons = Object.fromEntries(report.related_tests.map((related) => [related.test_name, related.reasons[0]]));
  expect(reasons).toEqual({
    test_straight: 'direct_call',
    test_through: 'call_path',
    test_mocked: 'mock_target',
    test_site: 'configured_mapping',
  });
  expect(report.change_units[0].related_tests.map((id) => id.split('::')[1])).toEqual([
    'test_straight',
    'test_through',
    'test_mocked',
    'test_site',
  ]);
});

test('a flow names the lines of the call and of the check', async () => {
  const report = await reportOf(
    {},
    {
      'tests/test_rates.py':
        'from shop.rates import rate\ndef test_rate():\n    found = {"nl": rate()}\n    dutch = found["nl"]\n    assert dutch == 21\n',
    },
  );
  expect(report.assertion_flows).toMatchObject([
    { symbol: 'rate', call_lines: [3], assertion_lines: [5], constrained: true },
  ]);
});

describe('mocks of a dependency', () => {
  const orders = (total: string) => `import time\ndef shipping():\n    return 5\n\ndef total():\n    return ${total}\n`;
  const reportFor = async (check: string) => {
    const test = `from unittest.mock import patch\nfrom shop.orders import total\n@patch("shop.orders.time.time", return_value=0)\n@patch("shop.orders.shipping", return_value=7)\ndef test_total(shipping, clock):\n    ${check}\n`;
    const repository = pullRequest(
      { 'shop/orders.py': orders('1') },
      { 'shop/orders.py': orders('shipping() + time.time()'), 'tests/test_orders.py': test },
    );
    return (await repository.check([])).report;
  };

  test('have stable evidence when nothing constrains them', async () => {
    const finding = (await reportFor('total()')).findings.find(({ rule_id }) => rule_id === 'PTG005');
    expect(finding.evidence).toBe(
      'relation=direct_internal_dependency; style=patch; target=shop.orders.shipping; resolved=shop/orders.py::shipping; ' +
        'reason=unconstrained_dependency_mock; changed_symbol=total; call_line=6; candidates=shop/orders.py::shipping',
    );
  });

  test('are counted in the notes when they are constrained or external', async () => {
    const { findings, notes } = await reportFor('assert total() == 7');
    expect(findings).toEqual([]);
    expect(notes.join('\n')).toMatch(/1 mock of an external boundary.*\n.*1 constrained mock/);
  });
});
