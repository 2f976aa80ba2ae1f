import picocolors from 'picocolors';
import { clip, counted } from '../../model/words.js';
import { inertLine } from '../../report/escape.js';
import { location } from '../../report/places.js';
import { tableLines } from '../../report/text.js';
import type { LabelledFinding, ReplayReport, Tally } from './totals.js';

const MAX_SUBJECT = 100;
const COLUMNS = ['Findings', 'Commits', 'Useful', 'Noise', 'Unclear', 'Unlabelled', 'Precision'];

/** The flagged commits, then the totals, which stay on the screen. */
export function renderReplay(report: ReplayReport, color: boolean): string {
  const colors = picocolors.createColors(color);
  const commits = report.commits
    .filter(({ findings, error }) => findings.length > 0 || error !== null)
    .map(({ id, subject, findings, error }) => [
      colors.bold(inertLine(`${id.slice(0, 10)} ${clip(subject, MAX_SUBJECT)}`)),
      ...(error === null ? findings.map(findingLine) : [`Could not be checked: ${error}`]).map((line) =>
        inertLine(`  ${line}`),
      ),
    ]);
  const blocks = [
    ...commits,
    ...tablesOf(report).map((rows) => tableLines(rows, colors)),
    summaryLines(report).map(inertLine),
  ];
  const paragraphs = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

function findingLine({ rule_id, confidence, file, line, message, verdict }: LabelledFinding): string {
  return [rule_id, confidence, file && location(file, line), message, verdict && `[${verdict}]`]
    .filter(Boolean)
    .join('  ');
}

/** The totals by rule, by grade and by mitigation. The columns of verdicts are there once a finding has one. */
function tablesOf({ rules, grades, mitigations, summary }: ReplayReport): string[][][] {
  const width = summary.unlabelled < summary.findings ? COLUMNS.length : 2;
  const columns = COLUMNS.slice(0, width);
  const cells = ({ findings, commits_flagged, useful, noise, unclear, unlabelled, precision }: Tally): string[] =>
    [
      ...[findings, commits_flagged, useful, noise, unclear, unlabelled].map(String),
      precision === null ? '-' : percent(precision),
    ].slice(0, width);
  const byRule = Object.entries(rules).map(([id, tally]) => [`${id} ${tally.name}`, ...cells(tally)]);
  const byGrade = Object.entries(grades).map(([grade, tally]) => [grade, ...cells(tally)]);
  const byMitigation = Object.entries(mitigations).map(([name, tally]) => [
    name,
    String(tally.explained),
    ...cells(tally),
  ]);
  return [
    byRule.length ? [['Rule', ...columns], ...byRule, ['All', ...cells(summary)]] : [],
    byRule.length ? [['Grade', ...columns], ...byGrade] : [],
    byMitigation.length ? [['Mitigation', 'Explained', ...columns], ...byMitigation] : [],
  ];
}

function summaryLines({ summary, notes, commits }: ReplayReport): string[] {
  const { commits_checked, commits_flagged, commits_failed, flagged_share, time_ms: time } = summary;
  const undecided = commits.filter(({ inconclusive }) => inconclusive.length > 0).length;
  return [
    `${commits_flagged} of ${counted(commits_checked, 'commit')} flagged (${percent(flagged_share)}), ` +
      `with ${counted(summary.findings, 'finding')}.`,
    `Time a commit: median ${time.median} ms, 95th percentile ${time.p95} ms, longest ${time.max} ms; ` +
      `${(time.total / 1000).toFixed(1)} s in all.`,
    ...(undecided > 0 ? [`A rule was inconclusive on ${counted(undecided, 'commit')}.`] : []),
    ...(commits_failed > 0 ? [`${counted(commits_failed, 'commit')} could not be checked.`] : []),
    ...notes,
  ];
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
