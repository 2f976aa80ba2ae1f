import { defaultConfig } from '../../src/config/defaults.js';
import type { Report, ReportedFinding, ReportedUnit } from '../../src/model/report.js';
import { conclude } from '../../src/report/conclude.js';
import { failureReport } from '../../src/report/failure.js';
import { type Files, pullRequest } from '../support/repository.js';

const shop = (rate: number) =>
  `def tax(net):\n    return net * ${rate}\n\ndef fee(net):\n    return {"net": net, "fee": ${rate}}\n`;
const tests = (body: string) => `from shop import fee, tax\n\n${body}`;

/** A rewritten expectation, and a check that is lost as its subject changes: one `possible` finding. */
export const POSSIBLE = {
  base: {
    'shop.py': shop(1),
    'tests/test_shop.py': tests(
      'def test_tax():\n    assert tax(10) == 10\n\ndef test_fee():\n    assert fee(3)["net"] == 3\n    assert fee(3)["fee"] == 1\n',
    ),
  },
  head: {
    'shop.py': shop(2),
    'tests/test_shop.py': tests(
      'def test_tax():\n    assert tax(10) == 20\n\ndef test_fee():\n    assert fee(3)["net"] == 3\n',
    ),
  },
};

/** The same with a `likely` finding, of PTG003. */
export function gradedPullRequest(base: Files = {}, head: Files = {}) {
  const weak = { 'tests/test_more.py': tests('def test_large_fee():\n    assert fee(900) is not None\n') };
  return pullRequest({ ...POSSIBLE.base, ...base }, { ...POSSIBLE.head, ...weak, ...head });
}

/** Options for a pull request that carries this label. */
export function labelled(label: string) {
  return { pullRequest: { labels: [label] } };
}

export function finding(fields: Partial<ReportedFinding> = {}): ReportedFinding {
  return {
    rule_id: 'PTG003',
    severity: 'warning',
    file: 'tests/test_shop.py',
    line: 4,
    message: '`test_order` only checks that the result exists.',
    evidence: 'test=test_order',
    end_line: fields.line === undefined ? 4 : fields.line,
    rule_name: 'weak-assertion',
    help: 'Compare it with the expected value.',
    fingerprint: 'f',
    confidence: 'likely',
    mitigations: [],
    ...fields,
  };
}

/** A function that one test calls and checks. */
export function unit(symbol: string, fields: Partial<ReportedUnit> = {}, counts = {}): ReportedUnit {
  return {
    id: `shop.py::${symbol}`,
    file: 'shop.py',
    symbol,
    line: 1,
    changed_lines: [2],
    behavior_kinds: ['return'],
    reach: { state: 'reached', path: [], reason: null },
    related_tests: [],
    directly_exercising_tests: [],
    indirectly_exercising_tests: [],
    mock_replacement_tests: [],
    constrained_tests: [],
    unconstrained_tests: [],
    coverage: null,
    dynamic_test_evidence: [],
    counterfactual_evidence: [],
    counts: {
      ...{ related: 1, direct: 1, indirect: 0, mocked: 0, constrained: 1, unconstrained: 0, undecided: 0 },
      executed: null,
      ...counts,
    },
    ...fields,
  };
}

export function reportOf(fields: Partial<Report> = {}): Report {
  return conclude({ ...failureReport(''), base: 'main', head: 'HEAD', policy: defaultConfig(), ...fields });
}
