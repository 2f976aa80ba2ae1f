// For a coding agent, which does what it is told: it is told only how to make the tests stronger.
import type { Report, ReportedFinding } from '../model/report.js';
import { counted } from '../model/words.js';
import { inertLine } from './escape.js';
import { evidenceLines } from './evidence-words.js';
import { location } from './places.js';
import { byUrgency } from './ranking.js';
import { gapsOf, idleSummaryOf, notesOf } from './remarks.js';

const MAX_FINDINGS = 30;
const MAX_GAPS = 10;

/**
 * A rule's advice may end with a way out that is a reviewer's to grant:
 *   Restore it, or say why the old check no longer holds.
 */
const WAY_OUT = /[,;]? or (say|explain|waive|delete|have|ask|set the rule)\b.*$/s;

/** `findings` are those to show, such as the top grades alone. */
export function renderAgent(
  report: Report,
  findings: readonly ReportedFinding[] = report.findings,
  remarks: readonly string[] = [...notAnalysedLines(report), idleSummaryOf(report)],
): string {
  const shown = byUrgency(findings).slice(0, MAX_FINDINGS);
  const rest = findings.length - shown.length;
  const blocks = [
    headingOf(report, findings.length),
    ...shown.map(renderAgentFinding),
    rest > 0 ? `${rest} more will be shown once these are settled.` : '',
    remarks.filter(Boolean).join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** A finding's place, its evidence and what would settle it, on a few lines. */
export function renderAgentFinding(finding: ReportedFinding): string {
  const { file, line, rule_id: id, rule_name: name, severity, confidence, help } = finding;
  const place = file === null ? '' : `${location(file, line)}: `;
  return [
    `${place}${id} ${name} (${confidence}${severity === 'error' ? ', error' : ''})`,
    finding.message,
    ...evidenceLines(finding),
    ...(help ? [`To settle: ${adviceFor(finding)}`] : []),
  ]
    .map(inertLine)
    .join('\n  ');
}

export function adviceFor({ help }: ReportedFinding): string {
  return help.replace(WAY_OUT, '.');
}

/** What the findings, or their absence, say nothing about. */
export function notAnalysedLines(report: Report): string[] {
  // A note on a waiver that has no effect says how to write one that has.
  const notes = notesOf(report).filter((note) => !/waive/i.test(note));
  const lines = [...gapsOf(report).map((gap) => `Not analysed: ${gap}`), ...notes.map((note) => `Note: ${note}`)];
  const rest = lines.length > MAX_GAPS ? `${lines.length - MAX_GAPS} more such lines are in the JSON report.` : '';
  return [...lines.slice(0, MAX_GAPS), rest].filter(Boolean).map(inertLine);
}

function headingOf({ error, summary }: Report, count: number): string {
  if (error) return inertLine(`The check could not finish: ${error.cause}`);
  return `${count ? counted(count, 'finding') : 'No findings'} in ${counted(summary.changed_files, 'changed file')}.`;
}
