import { aroundDifference } from '../../model/difference.js';
import type { BaseTestResult, ProbeResult, ProbeSummary } from '../../model/probes.js';
import type { Report } from '../../model/report.js';
import type { Cell, Section } from '../../model/section.js';
import { counted } from '../../model/words.js';

export function deepSections({ deep, probes, rollback_probes: rollbacks }: Report): Section[] {
  if (!deep) return [];
  const suffix = deep.shard ? ` (shard ${deep.shard.index}/${deep.shard.count})` : '';
  if (deep.baseline_failure) {
    const { reason, output } = deep.baseline_failure;
    return [{ title: `Deep mode${suffix}`, open: true, lead: [reason], columns: [], rows: [], output }];
  }
  return [
    baseSection(deep.tests_on_base),
    probeSection(`Mutation probes${suffix}`, probes),
    probeSection(`Rollback probes${suffix}`, rollbacks),
  ].filter((section) => section.rows.length > 0);
}

const OUTCOMES: Readonly<Record<ProbeResult['outcome'] | BaseTestResult['outcome'], Cell>> = {
  killed: { text: 'killed', tone: 'good' },
  'timed-out': { text: 'timed out', tone: 'good' },
  survived: { text: 'survived', tone: 'gap' },
  fails: { text: 'fails', tone: 'good' },
  'needs-new-code': { text: 'needs the new code to load', tone: 'good' },
  passes: { text: 'passes', tone: 'gap' },
  unviable: { text: 'unviable', tone: 'unmeasured' },
  inconclusive: { text: 'inconclusive', tone: 'unmeasured' },
  'not-run': { text: 'not run', tone: 'unmeasured' },
};

function baseSection(tests: readonly BaseTestResult[]): Section {
  const count = (...outcomes: BaseTestResult['outcome'][]): number =>
    tests.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const [failing, unloadable, open] = [count('fails'), count('needs-new-code'), count('inconclusive', 'not-run')];
  const total = counted(tests.length, tests.every((test) => test.is_new) ? 'new test' : 'new or changed test');
  const lead = [
    open < tests.length && `${failing} of ${total} ${tests.length === 1 ? 'fails' : 'fail'} without this change.`,
    unloadable > 0 && `${unloadable} cannot load without it.`,
    open > 0 && `No verdict for ${counted(open, 'test')}.`,
  ];
  const why = ({ outcome, reason }: BaseTestResult): string[] =>
    open === 0 ? [] : [outcome === 'inconclusive' || outcome === 'not-run' ? reason : ''];
  return {
    title: 'Tests on the base',
    gist: lead.filter(Boolean).join(' '),
    lead: [],
    columns: ['Test', 'Where', 'Without this change', ...(open > 0 ? ['Why'] : [])],
    rows: tests.map((test) => [
      { code: test.test_name },
      { file: test.file, line: test.line },
      OUTCOMES[test.outcome],
      ...why(test),
    ]),
  };
}

const LONGEST_EDIT = 60;

function probeSection(title: string, summary: ProbeSummary): Section {
  const { killed, timed_out: timedOut, survived, unviable, inconclusive, not_run: notRun, results } = summary;
  const parts = [
    `${killed} killed${timedOut > 0 ? ` (${timedOut} timed out)` : ''}`,
    `${survived} survived`,
    unviable > 0 && `${unviable} unviable`,
    inconclusive > 0 && `${inconclusive} inconclusive`,
    notRun > 0 && `${notRun} not run`,
  ];
  return {
    title,
    gist: parts.filter(Boolean).join(', '),
    lead: [],
    columns: ['Where', 'Edit', 'Outcome', 'Why'],
    rows: results
      .toSorted((left, right) => rankOf(left) - rankOf(right))
      .map((result) => [
        { file: result.file, line: result.line },
        editOf(result),
        OUTCOMES[result.outcome],
        result.killed_by === null ? result.reason : { code: result.killed_by },
      ]),
  };
}

/** A long table is cut, so the probes that were caught come last. */
function rankOf({ outcome }: ProbeResult): number {
  return ['survived', 'inconclusive', 'not-run', 'unviable', 'timed-out', 'killed'].indexOf(outcome);
}

function editOf({ kind, unit, original, replacement }: ProbeResult): Cell {
  const symbol = unit?.split('::').at(-1) ?? 'a function';
  if (kind === 'rollback') return `base version of ${symbol}`;
  if (kind === 'emptied-body') return `empty body for ${symbol}`;
  const { before, after } = aroundDifference(original, replacement, LONGEST_EDIT);
  return { code: `${before} → ${after || '(removed)'}` };
}
