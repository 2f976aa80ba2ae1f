import { groupBy } from '../../model/collections.js';
import { isCaught } from '../../model/probes.js';
import type { Report, ReportedUnit } from '../../model/report.js';
import type { Cell, Section } from '../../model/section.js';
import { counted, firstFew } from '../../model/words.js';

type Toned = Extract<Cell, { tone: string }>;

const good = (text: string): Toned => ({ text, tone: 'good' });
const gap = (text: string): Toned => ({ text, tone: 'gap' });
const unmeasured = (text: string): Toned => ({ text, tone: 'unmeasured' });
const MAX_DOUBTS = 4;
const NOT_MEASURED = unmeasured('not measured');

export const EVIDENCE_COLUMNS = ['Called by tests', 'Lines run', 'Result checked', 'Wrong edits caught'];

export function evidenceCells(unit: ReportedUnit): Toned[] {
  return [staticCell(unit), dynamicCell(unit), constraintCell(unit), counterfactualCell(unit)];
}

/** A row for each changed function, those with the most gaps first. Each kind of evidence has its own column. */
export function evidenceSections(report: Report): Section[] {
  if (report.change_units.length === 0) return [];
  const judged = report.change_units
    .map((unit) => {
      const cells = evidenceCells(unit);
      const toned = (tone: Toned['tone']): number => cells.filter((cell) => cell.tone === tone).length;
      return { unit, cells, gaps: toned('gap'), backed: Math.min(toned('good'), 1) };
    })
    .sort((left, right) => right.gaps - left.gaps || left.backed - right.backed);
  const withGaps = judged.filter(({ gaps }) => gaps > 0).length;
  const unknown = report.change_units.filter(({ reach }) => reach.state === 'unknown').length;
  const gist = [
    counted(judged.length, 'function'),
    withGaps && `${withGaps} with a gap`,
    unknown && `${unknown} that could not be traced`,
  ];
  const rows = judged.map(({ unit, cells }): Cell[] => [
    { code: unit.symbol, file: unit.file, line: unit.line },
    unit.behavior_kinds.join(', '),
    unit.counts.related ? counted(unit.counts.related, 'test') : 'none',
    ...cells,
  ]);
  return [
    {
      title: 'Evidence for the changed code',
      gist: gist.filter(Boolean).join(', '),
      lead: doubts(report.change_units),
      columns: ['Function', 'What changed', 'Related tests', ...EVIDENCE_COLUMNS],
      rows,
    },
  ];
}

/** Why reach is unknown. */
function doubts(units: readonly ReportedUnit[]): string[] {
  const unknown = units.filter(({ reach }) => reach.state === 'unknown');
  const sentences = [...groupBy(unknown, ({ reach }) => reach.reason)].map(([reason, group]) => {
    const names = group.map(({ symbol }) => `\`${symbol}\``);
    return `Whether a test calls ${firstFew(names, 3)} is unknown: ${reason}`;
  });
  const rest = sentences.length > MAX_DOUBTS ? ['The JSON report has the other reasons, in `reach`.'] : [];
  return [...sentences.slice(0, MAX_DOUBTS), ...rest];
}

function staticCell({ reach, counts }: ReportedUnit): Toned {
  if (reach.state === 'unknown') return unmeasured('unknown');
  if (reach.state === 'not-reached') return gap(counts.mocked ? 'mocked only' : 'none');
  return good(counts.direct ? `${counts.direct} directly` : `${counts.indirect} indirectly`);
}

function dynamicCell({ coverage, counts: { executed } }: ReportedUnit): Toned {
  const tests = executed === null ? '' : counted(executed, 'test');
  // A function's header runs at import, so a covered line does not show that its body ran.
  if (coverage && !coverage.ran && !executed) return gap('none');
  if (coverage?.executable) {
    const lines = `${coverage.covered}/${counted(coverage.executable, 'line')}`;
    const tone = coverage.covered < coverage.executable ? gap : good;
    return tone(executed ? `${lines}, ${tests}` : lines);
  }
  if (executed) return good(tests);
  if (coverage) return good('ran');
  return executed === null ? NOT_MEASURED : gap('none');
}

// A result is followed only from a call in the test itself. Through other code, nothing is known of it.
function constraintCell({ reach, counts }: ReportedUnit): Toned {
  if (counts.constrained) return good(counted(counts.constrained, 'test'));
  if (reach.state === 'not-reached') return gap('none');
  return counts.unconstrained && !counts.undecided ? gap('none') : unmeasured('unknown');
}

function counterfactualCell({ counterfactual_evidence: probes }: ReportedUnit): Toned {
  const tried = probes.filter(({ outcome }) => outcome !== 'not-run');
  const survived = tried.filter(({ outcome }) => outcome === 'survived').length;
  const killed = tried.filter(isCaught).length;
  if (survived) return gap(`${killed} of ${tried.length}`);
  if (killed) return good(`${killed} of ${tried.length}`);
  return tried.length ? unmeasured('inconclusive') : NOT_MEASURED;
}
