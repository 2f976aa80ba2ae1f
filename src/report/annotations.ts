import { groupBy } from '../model/collections.js';
import { type Report, type ReportedFinding, TOOL_TITLE } from '../model/report.js';
import { clip, counted } from '../model/words.js';
import { inertLine, inertText } from './escape.js';

const SHOWN_PER_LEVEL = 10;
const MAX_MESSAGE = 4096;

export interface Annotation {
  readonly level: ReportedFinding['severity'];
  readonly message: string;
  readonly properties: {
    readonly title: string;
    readonly file?: string;
    readonly startLine?: number;
    readonly endLine?: number;
  };
}

export function annotationsOf(report: Report): Annotation[] {
  return selectAnnotations(report).map(annotation);
}

/** Says which findings a reader will not see beside the code, if there are any. */
export function annotationsLeftOut(report: Report): string[] {
  const selected = selectAnnotations(report);
  const omitted = report.findings.length - selected.length;
  const levels = [...groupBy(selected, (finding) => finding.severity).values()];
  const unseen = levels.reduce((sum, level) => sum + Math.max(0, level.length - SHOWN_PER_LEVEL), 0);
  if (omitted + unseen === 0) return [];
  const causes = [
    omitted ? `${omitted} by the bounds in github.annotations` : '',
    unseen ? `${unseen} because GitHub shows only the first ${SHOWN_PER_LEVEL} of a level` : '',
  ];
  return [`${counted(omitted + unseen, 'annotation')} left out: ${causes.filter(Boolean).join(', ')}.`];
}

// GitHub shows only the first few of a level, so each rule's first comes before any rule's second.
function selectAnnotations({ findings, policy }: Report): ReportedFinding[] {
  if (!policy) return [];
  const bounds = policy.github.annotations;
  return [...groupBy(findings, (finding) => finding.rule_id).values()]
    .flatMap((ofRule) => ofRule.slice(0, bounds.max_per_rule).map((finding, round) => ({ finding, round })))
    .sort((left, right) => rankOf(left.finding) - rankOf(right.finding) || left.round - right.round)
    .slice(0, bounds.max_total)
    .map(({ finding }) => finding);
}

function rankOf(finding: ReportedFinding): number {
  return finding.severity === 'error' ? 0 : 1;
}

function annotation(finding: ReportedFinding): Annotation {
  const { file, line, end_line: endLine } = finding;
  const lines = [finding.message, finding.help, finding.evidence].filter(Boolean).map(inertLine);
  return {
    level: finding.severity,
    message: clip(lines.join('\n'), MAX_MESSAGE),
    properties: {
      title: `${TOOL_TITLE} / ${finding.rule_id}`,
      file: file === null ? undefined : inertText(file),
      startLine: line ?? undefined,
      endLine: endLine === line ? undefined : (endLine ?? undefined),
    },
  };
}
