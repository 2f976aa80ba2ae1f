import { createHash } from 'node:crypto';
import { explanations } from '../grading/folding.js';
import { grade } from '../grading/index.js';
import type { Project } from '../model/change.js';
import { groupBy } from '../model/collections.js';
import { symbolOf, testId } from '../model/facts.js';
import { holdsLine } from '../model/lines.js';
import type { Report, ReportedFinding, SuppressedFinding } from '../model/report.js';
import type { Candidate, RuleInfo, RuleOutcome } from '../model/rule.js';
import { clip } from '../model/words.js';
import { RULES } from '../rules/index.js';
import type { RuleInput } from '../rules/rule.js';
import { location } from './places.js';
import { waiversIn } from './waivers.js';

const MAX_SENTENCE = 1000;
const MAX_EVIDENCE_VALUE = 500;

interface Judged {
  readonly finding: Candidate;
  readonly reported: ReportedFinding;
  /** By the rule's level and the finding's grade, whatever the override label makes of it. */
  readonly isError: boolean;
  readonly explanation: string | null;
}

type Suppression = Pick<SuppressedFinding, 'why' | 'reason' | 'folded_into' | 'waiver_added'>;

const IGNORED: Suppression = { why: 'ignored-path', reason: 'Its file matches paths.ignore.', folded_into: null };

/** Applies the policy to what the rules found, once graded: severity, ignored paths, waivers, and one finding for one cause. */
export function judgeFindings(
  input: RuleInput,
  outcomes: ReadonlyMap<string, RuleOutcome>,
): Pick<Report, 'findings' | 'suppressed' | 'notes'> {
  const all = RULES.flatMap((rule) => judge(input, rule, outcomes.get(rule.id)?.candidates ?? []));
  const hidden = new Map<Judged, Suppression>();
  const notes: string[] = [];

  for (const item of all) {
    const { file, rule_id: id } = item.reported;
    if (item.explanation) hidden.set(item, { why: 'explained', reason: item.explanation, folded_into: null });
    else if (file !== null && input.policy.ignores(file, id)) hidden.set(item, IGNORED);
  }
  const inScope = all.filter((item) => !hidden.has(item));

  const waiverOf = waiversIn(input.change);
  for (const item of inScope) {
    const { finding, reported, isError } = item;
    if (finding.file === null || finding.line === null) continue;
    const found = waiverOf(reported.rule_id, finding.file, finding.line);
    if (!found) continue;
    const reason = shorten(input, found.reason, MAX_SENTENCE);
    const waiver = `The waiver of ${reported.rule_id} at ${location(finding.file, reported.line)}`;
    if (isError && !input.policy.waivesErrors(reported.rule_id))
      notes.push(`${waiver} has no effect: an error cannot be waived.`);
    else if (reason === '') notes.push(`${waiver} has no effect: it needs a reason after a colon.`);
    else hidden.set(item, { why: 'waived', reason, folded_into: null, ...(found.isNew && { waiver_added: true }) });
  }

  for (const [item, { reported: cause }] of explanations(groupBy(inScope, ({ reported }) => reported.rule_id))) {
    // A cause that is only possible is collapsed, and would take a surer finding out of sight.
    const isSurer = cause.confidence === 'possible' && item.reported.confidence !== 'possible';
    if (item.isError || isSurer || hidden.has(item)) continue;
    hidden.set(item, { why: 'folded', reason: `${cause.rule_id} explains it.`, folded_into: cause.fingerprint });
  }

  return {
    findings: all.filter((item) => !hidden.has(item)).map((item) => item.reported),
    suppressed: [...hidden].map(([item, suppression]) => ({ ...item.reported, ...suppression })),
    notes,
  };
}

function judge(input: RuleInput, rule: RuleInfo, findings: readonly Candidate[]): Judged[] {
  const { comparison } = input.change;
  const seen = new Map<string, number>();
  return findings
    .toSorted((left, right) => (left.line ?? 0) - (right.line ?? 0))
    .map((finding) => {
      const { explanation, ...graded } = grade(rule, finding);
      const isError = input.policy.failsOn(rule.id, graded.confidence);
      const severity = isError && !input.policy.excuses(rule.id) ? 'error' : 'warning';
      const { file, line, endLine = line } = finding;
      const translated = (at: number | null): number | null =>
        file === null || at === null ? null : comparison.reportedLine(file, at);
      const isShifted = file !== null && (translated(line) !== line || translated(endLine) !== endLine);
      const identity = JSON.stringify([rule.id, file, finding.key, ...(explanation ? ['explained'] : [])]);
      const occurrence = seen.get(identity) ?? 0;
      seen.set(identity, occurrence + 1);
      const fields = Object.entries(finding.evidence).map(
        ([key, value]) => [key, shorten(input, String(value), MAX_EVIDENCE_VALUE)] as const,
      );
      const subject = subjectOf(finding, input.change.head);
      const reported: ReportedFinding = {
        rule_id: rule.id,
        severity,
        file,
        line: translated(line),
        message: shorten(input, finding.message, MAX_SENTENCE),
        evidence: fields.map((field) => field.join('=')).join('; '),
        end_line: translated(endLine),
        ...(isShifted && line !== null && { test_merge_lines: { line, end_line: endLine } }),
        rule_name: rule.name,
        help: shorten(input, finding.help, MAX_SENTENCE),
        fingerprint: createHash('sha256').update(`${identity}${occurrence}`).digest('hex').slice(0, 20),
        ...graded,
        ...(subject && { subject }),
        evidence_fields: Object.fromEntries(fields),
        ...(finding.units?.length ? { units: finding.units } : {}),
      };
      return { finding, reported, isError, explanation };
    });
}

/** The test or function that a candidate names, or else the one that it stands in. */
function subjectOf({ test, units = [], file, line, evidence }: Candidate, head: Project): string | undefined {
  if (test || units.length > 0) return test ?? (units.length === 1 ? units[0] : undefined);
  // What was there before is placed at the nearest line that remains, which may be its neighbour's.
  if (file === null || line === null || 'before' in evidence || head.classOf(file) === 'other') return undefined;
  const around = head
    .facts(file)
    ?.definitions.findLast((one) => ['test', 'function'].includes(one.kind) && holdsLine(one, line));
  return around && (around.kind === 'test' ? testId(around) : `${file}::${symbolOf(around)}`);
}

// Half a secret would no longer be recognised, so it is hidden before the cut.
function shorten({ triage }: RuleInput, text: string, most: number): string {
  return clip(triage ? triage.redact(text) : text, most);
}
