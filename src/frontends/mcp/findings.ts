import * as z from 'zod';
import { UserError } from '../../model/errors.js';
import type { Report, ReportedFinding } from '../../model/report.js';
import { CONFIDENCES } from '../../model/rule.js';
import { adviceFor, notAnalysedLines, renderAgent } from '../../report/agent.js';
import { evidenceLines } from '../../report/evidence-words.js';
import { byUrgency, isMinor } from '../../report/ranking.js';
import type { ToolReply } from './session.js';

const MAX_FINDINGS = 30;

export const baseArgument = z
  .string()
  .min(1)
  .optional()
  .describe('The branch or commit that the change is merged into. By default, the default branch.');
export const pathsArgument = z.array(z.string().min(1));

export const findingsOutput = z.object({
  status: z.enum(['clean', 'advisory', 'failed', 'operational-error']),
  total: z.int().describe('All findings. The most urgent are listed.'),
  findings: z.array(
    z.object({
      rule_id: z.string(),
      confidence: z.enum(CONFIDENCES),
      severity: z.enum(['warning', 'error']),
      file: z.string().nullable(),
      line: z.int().nullable(),
      message: z.string(),
      evidence: z.array(z.string()),
      help: z.string().describe('What would settle it.'),
    }),
  ),
  not_analysed: z.array(z.string()).describe('What the findings, or their absence, say nothing about.'),
  next: z.string(),
});

/** The advice for a report with findings that need work, and for one without. */
export interface NextSteps {
  readonly open: string;
  readonly settled: string;
}

export function findingsAnswer(
  report: Report,
  steps: NextSteps,
  findings: readonly ReportedFinding[] = report.findings,
): ToolReply {
  if (report.error && findings.length === 0) throw new UserError(report.error.cause, report.error.remedy);
  const next = findings.every(isMinor) ? steps.settled : steps.open;
  const listed = byUrgency(findings)
    .slice(0, MAX_FINDINGS)
    .map((finding) => {
      const { rule_id, confidence, severity, file, line, message } = finding;
      return {
        rule_id,
        confidence,
        severity,
        file,
        line,
        message,
        evidence: evidenceLines(finding),
        help: adviceFor(finding),
      };
    });
  const data: z.infer<typeof findingsOutput> = {
    status: report.status,
    total: findings.length,
    findings: listed,
    not_analysed: notAnalysedLines(report),
    next,
  };
  return { text: `${renderAgent(report, findings, data.not_analysed)}\nNext: ${next}`, data };
}
