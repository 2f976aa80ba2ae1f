import { UserError } from '../model/errors.js';
import type { DeepOptions } from '../model/options.js';
import { type DeepRun, type ProbeResult, type ProbeSummary, withoutVerdict } from '../model/probes.js';
import type { Report, ReportedFinding, RuleState } from '../model/report.js';

/** Their findings are divided among the shards. Of every other rule, the first shard has them all. */
const DIVIDED_RULES = ['PTG006', 'PTG009'];

/** Work is dealt out in turn, by its place in the plan. */
export function inShard(place: number, shard: DeepOptions['shard']): boolean {
  return shard === null || place % shard.count === shard.index - 1;
}

export function summarise(
  results: readonly ProbeResult[],
  rest: Pick<ProbeSummary, 'enabled' | 'baseline_passed' | 'applied'>,
): ProbeSummary {
  const count = (outcome: ProbeResult['outcome']): number => results.filter((each) => each.outcome === outcome).length;
  return {
    enabled: rest.enabled,
    baseline_passed: rest.baseline_passed,
    generated: results.length,
    applied: rest.applied,
    survived: count('survived'),
    killed: count('killed') + count('timed-out'),
    timed_out: count('timed-out'),
    unviable: count('unviable'),
    inconclusive: count('inconclusive'),
    not_run: count('not-run'),
    results,
  };
}

export interface NamedReport {
  readonly name: string;
  readonly report: Report;
}

type Shard = NamedReport & { readonly deep: DeepRun; readonly index: number; readonly count: number };

/** Joins the reports of all the shards of one run. The counts, status and verdict are still to be worked out. */
export function joinShards(named: readonly NamedReport[]): Report {
  const shards = named.map(asShard).sort((left, right) => left.index - right.index);
  const [first] = shards;
  if (!first) throw new UserError('There are no reports to merge.', "Name each shard's JSON report.");
  checkComplete(first, shards);

  const reports = shards.map(({ report }) => report);
  const probes = joinSummaries(reports.map((report) => report.probes));
  const rollbacks = joinSummaries(reports.map((report) => report.rollback_probes));
  const resultsOf: Record<string, readonly ProbeResult[]> = { PTG006: probes.results, PTG009: rollbacks.results };
  const stateOf = (id: string): RuleState =>
    joinStates(
      reports.flatMap((report) => report.rules[id] ?? []),
      withoutVerdict(resultsOf[id] ?? [], 'probe'),
    );
  return {
    ...first.report,
    findings: joinFindings(reports.map((report) => report.findings)),
    suppressed: joinFindings(reports.map((report) => report.suppressed)),
    rules: Object.fromEntries(Object.keys(first.report.rules).map((id) => [id, stateOf(id)])),
    notes: reports.flatMap((report) => report.notes),
    probes,
    rollback_probes: rollbacks,
    deep: {
      ...first.deep,
      shard: null,
      baseline_failure: shards.find(({ deep }) => deep.baseline_failure)?.deep.baseline_failure ?? null,
      tests_on_base: shards.flatMap(({ deep }) => deep.tests_on_base),
    },
  };
}

function asShard({ name, report }: NamedReport): Shard {
  const { deep, error } = report;
  if (deep?.shard) return { name, report, deep, ...deep.shard };
  throw error && !deep
    ? new UserError(`${name} is the report of a run that failed: ${error.cause}`, 'Run that shard again.')
    : new UserError(`${name} is not the report of a shard.`, 'Merge the reports of `check --deep --shard I/N`.');
}

const MUST_AGREE: readonly (readonly [string, (shard: Shard) => unknown])[] = [
  ['head commit', ({ report }) => report.head_commit],
  ['base commit', ({ report }) => report.merge_base],
  ['number of shards', ({ count }) => count],
  ['version of this tool', ({ report }) => report.tool.version],
  ['test command', ({ deep }) => deep.test_command],
  ['policy', ({ report }) => JSON.stringify([report.policy, report.overridden])],
  ['choice of probes', ({ deep }) => deep.plan],
];

function checkComplete(first: Shard, shards: readonly Shard[]): void {
  for (const [what, of] of MUST_AGREE) {
    const other = shards.find((shard) => of(shard) !== of(first));
    if (!other) continue;
    const values = what === 'policy' ? '' : ` (${of(other)}, not ${of(first)})`;
    throw new UserError(
      `${other.name} has another ${what} than ${first.name}${values}.`,
      'Merge the shards of one run, made on the same commits with the same options.',
    );
  }
  const twice = shards.findIndex((shard, place) => shard.index === shards[place + 1]?.index);
  if (twice >= 0) {
    const [one, other] = shards.slice(twice);
    throw new UserError(
      `${one?.name} and ${other?.name} are both shard ${one?.index}/${first.count}.`,
      'Give each shard once.',
    );
  }
  if (shards.length < first.count) {
    const gap = shards.findIndex((shard, place) => shard.index !== place + 1);
    throw new UserError(
      `Shard ${(gap < 0 ? shards.length : gap) + 1}/${first.count} is missing: there are reports of ${shards.length}.`,
      "Run every shard, and give each one's report a name of its own.",
    );
  }
}

function joinSummaries(summaries: readonly ProbeSummary[]): ProbeSummary {
  const baselines = summaries.flatMap((summary) => summary.baseline_passed ?? []);
  return summarise(
    summaries.flatMap((summary) => summary.results).sort((left, right) => left.index - right.index),
    {
      enabled: summaries.some((summary) => summary.enabled),
      baseline_passed: baselines.length > 0 ? baselines.every(Boolean) : null,
      applied: summaries.reduce((sum, summary) => sum + summary.applied, 0),
    },
  );
}

function joinStates(states: readonly RuleState[], reason: string | null): RuleState {
  const worst =
    states.find((each) => each.blocking) ??
    states.find((each) => each.state === 'inconclusive') ??
    states.find((each) => each.state === 'ran') ??
    (states[0] as RuleState);
  return { ...worst, reason: reason ?? worst.reason };
}

function joinFindings<Found extends ReportedFinding>(byShard: readonly (readonly Found[])[]): Found[] {
  return byShard.flatMap((findings, place) =>
    findings.filter(({ rule_id: id }) => place === 0 || DIVIDED_RULES.includes(id)),
  );
}
