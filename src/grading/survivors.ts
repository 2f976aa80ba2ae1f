import { groupBy } from '../model/collections.js';
import { MUTATION_KINDS } from '../model/mutation.js';
import type { Report, ReportedFinding, SuppressedFinding } from '../model/report.js';

export type Findings = Pick<Report, 'findings' | 'suppressed'>;

const SURVIVORS_A_FILE = 7;

/** Keeps the most telling survivors of each file, and folds the rest. A report of version 1.0 keeps all that it had. */
export function showFewSurvivors({ findings, suppressed }: Findings): Findings {
  const survivors = findings.filter(({ rule_id: id, evidence_fields: fields }) => id === 'PTG006' && fields);
  const folded = new Map<ReportedFinding, SuppressedFinding>();
  for (const inFile of groupBy(survivors, ({ file }) => file).values()) {
    const ranked = inFile.toSorted((left, right) => rank(left) - rank(right) || (left.line ?? 0) - (right.line ?? 0));
    const reason = `The file has ${SURVIVORS_A_FILE} survivors that tell more.`;
    for (const finding of ranked.slice(SURVIVORS_A_FILE)) {
      folded.set(finding, { ...finding, why: 'folded', reason, folded_into: ranked[0]?.fingerprint ?? null });
    }
  }
  return {
    findings: findings.filter((finding) => !folded.has(finding)),
    suppressed: [...suppressed, ...folded.values()],
  };
}

/** Code that never runs, or that can go altogether, is a wider gap than any one edit. */
function rank({ evidence_fields: fields = {} }: ReportedFinding): number {
  if (fields.uncovered_lines || fields.kind === 'emptied-body') return -1;
  return (MUTATION_KINDS as readonly string[]).indexOf(fields.kind ?? '');
}
