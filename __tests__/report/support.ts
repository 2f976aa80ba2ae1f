import { defaultConfig } from '../../src/config/defaults.js';
import type { Report, ReportedFinding, ReportedUnit } from '../../src/model/report.js';
import { conclude } from '../../src/report/conclude.js';
import { failureReport } from '../../src/report/failure.js';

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
