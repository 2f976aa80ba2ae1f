import type { ReportedFinding } from '../model/report.js';
import { type Point, standingOf, type ToDo } from './digest.js';
import { detailsOf, diffLines, doubtsOf, editOf, type LabelledValue } from './evidence-words.js';
import { code, fenced, prose } from './markup.js';

export type Linker = (file: string, line: number | null, endLine?: number | null, form?: 'short') => string;

const ERROR = '❌&nbsp;**error**';

/** An item of the numbered list of things to do. */
export function toDoItem({ points, help }: ToDo, index: number, link: Linker): string {
  const paragraphs = [...points.flatMap((point) => pointParagraphs(point, link)), help && `**Fix:** ${prose(help)}`];
  const text = paragraphs.filter(Boolean).join('\n\n');
  return `${index + 1}. ${text.replace(/\n(?=.)/g, '\n   ')}`;
}

function pointParagraphs({ findings: [finding], echoes, message, diff, details }: Point, link: Linker): string[] {
  const about = [finding.severity === 'error' && ERROR, placeOf(finding, link), standingOf(finding, echoes)];
  const lines = [prose(message), `<sub>${about.filter(Boolean).join(' · ')}</sub>`, ...details.map(detailLine)];
  return [lines.join('<br>'), diff.length ? fenced(diff.join('\n'), 'diff') : ''];
}

/** Two cells, since a path cannot wrap and would leave no room for the sentence beside it. */
export function findingRow(finding: ReportedFinding, link: Linker): string[] {
  const { severity, confidence, help } = finding;
  const edit = editOf(finding);
  const lines = [
    placeOf(finding, link),
    prose(finding.message),
    ...(edit ? diffLines(edit).map(code) : []),
    ...detailsOf(finding).map(detailLine),
    ...doubtsOf(finding).map((doubt) => `**May be fine:** ${prose(doubt)}`),
    help && `**Fix:** ${prose(help)}`,
  ];
  const level = severity === 'error' ? ERROR : 'warning';
  return [
    `**${finding.rule_id}**<br>${prose(finding.rule_name)}<br>${level},&nbsp;${confidence}`,
    lines.filter(Boolean).join('<br>'),
  ];
}

function placeOf({ file, line, end_line: endLine }: ReportedFinding, link: Linker): string {
  return file === null ? '' : link(file, line, endLine);
}

function detailLine({ label, value }: LabelledValue): string {
  return `${prose(label)}: ${code(value)}`;
}
