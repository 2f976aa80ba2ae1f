import { distinct } from '../model/collections.js';
import type { Report, ReportedFinding, Verdict } from '../model/report.js';
import { counted, firstFew } from '../model/words.js';
import { byUrgency, isMinor, weightOf } from './ranking.js';
import { reviewSignal } from './review-signal.js';

/** How the note on uncommitted work starts. */
export const UNCOMMITTED_NOTE = 'Uncommitted work in';

type VerdictInput = Pick<Report, 'findings' | 'suppressed' | 'rules' | 'summary' | 'overridden' | 'notes' | 'assist'>;

const WORST_FIRST: readonly Verdict['level'][] = [
  'high-concern',
  'worth-a-look',
  'inconclusive',
  'minor-flags',
  'no-flags',
];
const HEADINGS = { 'high-concern': 'High concern', 'worth-a-look': 'Worth a look', inconclusive: 'Inconclusive' };

/** One line that leads with the most serious signal. It holds no text from the pull request, and none of a model's. */
export function verdictOf(report: VerdictInput): Verdict {
  const own = verdictOfRules(report);
  const review = reviewSignal(report.assist);
  if (!review) return own;
  if (WORST_FIRST.indexOf(own.level) <= WORST_FIRST.indexOf(review.level)) {
    return { level: own.level, text: `${own.text}; ${review.text}` };
  }
  const rules = own.text.replace(/^[^:;]*: /, '').replace(/^No /, 'no ');
  return { level: review.level, text: `${HEADINGS[review.level]}: ${review.text}; ${rules}` };
}

function verdictOfRules(report: VerdictInput): Verdict {
  const { rules, summary } = report;
  const findings = byUrgency(report.findings);
  const major = findings.filter((finding) => !isMinor(finding));
  const missing = missingEvidence(rules);
  const totals = [
    summary.errors ? counted(summary.errors, 'error') : '',
    summary.warnings ? counted(summary.warnings, 'warning') : '',
  ]
    .filter(Boolean)
    .join(' and ');
  const verdict = (level: Verdict['level'], ...clauses: string[]): Verdict => ({
    level,
    text: [...clauses, addedWaivers(report.suppressed), report.overridden ? 'the override label is set' : '']
      .filter(Boolean)
      .join('; '),
  });

  const high = major.find((finding) => finding.severity === 'error' || weightOf(finding) === 'high');
  if (high) return verdict('high-concern', `High concern: ${signal(high)}`, totals, missing);
  const medium = major.find((finding) => finding.confidence === 'proven' || weightOf(finding) === 'medium');
  if (medium) return verdict('worth-a-look', `Worth a look: ${signal(medium)}`, totals, missing);
  if (missing) return verdict('inconclusive', `Inconclusive: ${missing}`, totals);
  const [low] = findings;
  if (low) return verdict('minor-flags', `Minor flags: ${signal(low)}`, totals);
  if (summary.changed_files === 0 && report.notes.some((note) => note.startsWith(UNCOMMITTED_NOTE)))
    return verdict('no-flags', 'No committed change to check', 'add --working-tree for the uncommitted work');
  return verdict('no-flags', `No automated flags in ${counted(summary.changed_files, 'changed file')}`);
}

function addedWaivers(suppressed: Report['suppressed']): string {
  const ids = suppressed.filter((finding) => finding.waiver_added).map((finding) => finding.rule_id);
  if (ids.length === 0) return '';
  return `the change waives ${counted(ids.length, 'finding')} (${firstFew(distinct(ids).sort(), 3)})`;
}

function missingEvidence(rules: Report['rules']): string {
  const undecided = Object.keys(rules).filter((id) => rules[id]?.state === 'inconclusive');
  const unread = undecided.filter((id) => rules[id]?.no_parser);
  const lacking = undecided.filter((id) => !unread.includes(id));
  const languages = distinct(unread.flatMap((id) => rules[id]?.no_parser ?? [])).sort();
  return [
    lacking.length ? `evidence is missing for ${firstFew(lacking, 3)}` : '',
    unread.length ? `${firstFew(unread, 3)} did not read ${languages.join(', ')} (no parser)` : '',
  ]
    .filter(Boolean)
    .join('; ');
}

// A verdict must not read as advice to merge, so that word stays out even where a rule's name has it.
function signal({ rule_id: id, rule_name: name }: ReportedFinding): string {
  return name.includes('merge') ? id : `${name.replace(/[-_]/g, ' ')} (${id})`;
}
