import { groupBy } from '../model/collections.js';
import { type Report, type ReportedFinding, TOOL_TITLE } from '../model/report.js';
import { clip, counted } from '../model/words.js';
import { inertLine, inertText } from './escape.js';
import { evidenceLines } from './evidence-words.js';
import { byUrgency, inTurns, isMinor } from './ranking.js';

const SHOWN_PER_LEVEL = 10;
const MAX_MESSAGE = 4096;

export interface Annotation {
  readonly level: ReportedFinding['severity'] | 'notice';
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
  const levels = [...groupBy(selected, levelOf).values()];
  const unseen = levels.reduce((sum, level) => sum + Math.max(0, level.length - SHOWN_PER_LEVEL), 0);
  if (omitted + unseen === 0) return [];
  const causes = [
    omitted ? `${omitted} by the bounds in github.annotations` : '',
    unseen ? `${unseen} because GitHub shows only the first ${SHOWN_PER_LEVEL} of a level` : '',
  ];
  return [`${counted(omitted + unseen, 'annotation')} left out: ${causes.filter(Boolean).join(', ')}.`];
}

function selectAnnotations({ findings, policy }: Report): ReportedFinding[] {
  if (!policy) return [];
  const bounds = policy.github.annotations;
  return inTurns(byUrgency(findings), bounds.max_per_rule).slice(0, bounds.max_total);
}

function levelOf(finding: ReportedFinding): Annotation['level'] {
  return isMinor(finding) ? 'notice' : finding.severity;
}

function annotation(finding: ReportedFinding): Annotation {
  const { file, line, end_line: endLine } = finding;
  const lines = [finding.message, finding.help, ...evidenceLines(finding)].filter(Boolean).map(inertLine);
  return {
    level: levelOf(finding),
    message: clip(lines.join('\n'), MAX_MESSAGE),
    properties: {
      title: `${TOOL_TITLE} / ${finding.rule_id}`,
      file: file === null ? undefined : inertText(file),
      startLine: line ?? undefined,
      endLine: endLine === line ? undefined : (endLine ?? undefined),
    },
  };
}
