import type { ChangeUnit, Reach, RelatedTest, UnitEvidence } from '../model/change.js';
import { distinct, groupBy } from '../model/collections.js';
import { type Definition, testId, testName } from '../model/facts.js';
import type { Report, ReportedFlow, ReportedTest, ReportedUnit } from '../model/report.js';
import type { Comparison } from '../model/repository.js';
import type { RuleInput } from '../rules/rule.js';

/** A function that every test calls must not make the report as large as the suite. */
const MAX_LISTED = 50;

interface UnitWithEvidence {
  readonly unit: ChangeUnit;
  readonly evidence: UnitEvidence;
  /** The related tests that are shown. */
  readonly candidates: readonly RelatedTest[];
}

/** What stands behind each changed function. */
export function describeUnits(input: RuleInput): Pick<Report, 'related_tests' | 'change_units' | 'assertion_flows'> {
  const { change, policy } = input;
  const units = change.units.map((unit): UnitWithEvidence => {
    const evidence = change.evidenceFor(unit);
    return { unit, evidence, candidates: evidence.related.slice(0, policy.config.related_tests.max_candidates) };
  });
  return {
    related_tests: relatedTests(units, change.comparison),
    change_units: units.map((item) => describeUnit(item, input)),
    assertion_flows: units.flatMap((item) => assertionFlows(item, change.comparison)),
  };
}

function describeUnit({ unit, evidence, candidates }: UnitWithEvidence, input: RuleInput): ReportedUnit {
  const { comparison } = input.change;
  const { reach, related, flows, mocks } = evidence;
  const direct = idsOf(related.filter(({ reasons }) => reasons.includes('direct_call')));
  const reaching = idsOf([
    ...related.filter(({ reasons }) => reasons.includes('call_path')),
    ...(reach.state === 'reached' ? [reach] : []),
  ]);
  const indirect = without(reaching, direct);
  const mocked = idsOf(mocks);
  const constrained = idsOf(flows.filter((flow) => flow.constrained === true));
  const unconstrained = without(idsOf(flows.filter((flow) => flow.constrained === false)), constrained);
  const observed = input.probes?.observed;
  const executions = input.contexts?.ofUnit(unit.id) ?? observed?.executionsOf(unit.id) ?? null;
  const ranChange = executions?.filter((execution) => execution.changed_lines.length > 0);
  return {
    id: unit.id,
    file: unit.path,
    symbol: unit.symbol,
    line: comparison.reportedLine(unit.path, unit.definition.nameLine),
    changed_lines: reportedLines(comparison, unit.path, unit.lines),
    behavior_kinds: unit.kinds,
    reach: describeReach(reach),
    related_tests: idsOf(candidates),
    directly_exercising_tests: direct.slice(0, MAX_LISTED),
    indirectly_exercising_tests: indirect.slice(0, MAX_LISTED),
    mock_replacement_tests: mocked.slice(0, MAX_LISTED),
    constrained_tests: constrained.slice(0, MAX_LISTED),
    unconstrained_tests: unconstrained.slice(0, MAX_LISTED),
    coverage: input.coverage?.ofUnit(unit.id) ?? observed?.coverageOf(unit.id) ?? null,
    dynamic_test_evidence: distinct([...(ranChange ?? []), ...(executions ?? [])])
      .slice(0, MAX_LISTED)
      .map((run) => ({ ...run, changed_lines: reportedLines(comparison, unit.path, run.changed_lines) })),
    counterfactual_evidence: [],
    counts: {
      related: related.length,
      direct: direct.length,
      indirect: indirect.length,
      mocked: mocked.length,
      constrained: constrained.length,
      unconstrained: unconstrained.length,
      undecided: without(idsOf(flows), [...constrained, ...unconstrained]).length,
      executed: ranChange ? new Set(ranChange.map((run) => run.test_id)).size : null,
    },
  };
}

function describeReach(reach: Reach): ReportedUnit['reach'] {
  return {
    state: reach.state,
    path: reach.state === 'reached' ? [testId(reach.test), ...reach.path] : [],
    reason: reach.state === 'unknown' ? reach.reason : null,
  };
}

function relatedTests(units: readonly UnitWithEvidence[], comparison: Comparison): ReportedTest[] {
  const links = units.flatMap(({ unit, candidates }) => candidates.map((related) => ({ unit, ...related })));
  return [...groupBy(links, (link) => link.test)].map(([test, group]) => ({
    ...placeOf(test, comparison),
    matched_symbols: distinct(group.map(({ unit }) => unit.symbol)),
    matched_sources: distinct(group.map(({ unit }) => unit.path)),
    reasons: distinct(group.flatMap(({ reasons }) => reasons)),
  }));
}

function assertionFlows({ unit, evidence }: UnitWithEvidence, comparison: Comparison): ReportedFlow[] {
  return evidence.flows.slice(0, MAX_LISTED).map(({ test, callLines, checkLines, constrained, reason }) => ({
    ...placeOf(test, comparison),
    symbol: unit.symbol,
    call_lines: reportedLines(comparison, test.path, callLines),
    assertion_lines: reportedLines(comparison, test.path, checkLines),
    constrained,
    reason,
  }));
}

function placeOf(test: Definition, comparison: Comparison): Pick<ReportedTest, 'file' | 'test_name' | 'line'> {
  return { file: test.path, test_name: testName(test), line: comparison.reportedLine(test.path, test.nameLine) };
}

function reportedLines(comparison: Comparison, path: string, lines: readonly number[]): number[] {
  return distinct(lines.map((line) => comparison.reportedLine(path, line)));
}

function idsOf(items: readonly { readonly test: Definition }[]): string[] {
  return distinct(items.map(({ test }) => testId(test)));
}

function without(ids: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return ids.filter((id) => !excluded.has(id));
}
