import { compareText, distinct, groupBy } from '../../model/collections.js';
import { type ReportedFinding, TOOL } from '../../model/report.js';
import type { Confidence } from '../../model/rule.js';
import type { ReplayedCommit } from './commits.js';
import type { Label, Verdicts } from './verdicts.js';

const VERSION = 1;

export interface LabelledFinding extends ReportedFinding {
  readonly verdict: Label | null;
}

export interface Tally extends Readonly<Record<Label, number>> {
  readonly findings: number;
  readonly commits_flagged: number;
  readonly unlabelled: number;
  /** Useful findings, of those called useful or noise. Null when there are none. */
  readonly precision: number | null;
}

export interface ReplayReport {
  readonly schema_version: number;
  readonly tool: typeof TOOL;
  readonly range: string;
  readonly summary: Tally & {
    readonly commits_checked: number;
    readonly commits_failed: number;
    /** Of the commits that were checked. */
    readonly flagged_share: number;
    readonly time_ms: { readonly total: number; readonly median: number; readonly p95: number; readonly max: number };
  };
  readonly rules: Readonly<Record<string, Tally & { readonly name: string }>>;
  readonly grades: Readonly<Record<Confidence, Tally>>;
  /** By `rule/name`: the findings that carry it, and the number of explained candidates that do. */
  readonly mitigations: Readonly<Record<string, Tally & { readonly explained: number }>>;
  readonly commits: readonly (Omit<ReplayedCommit, 'findings'> & { readonly findings: readonly LabelledFinding[] })[];
  readonly notes: readonly string[];
}

export function totalUp(
  range: string,
  replayed: readonly ReplayedCommit[],
  verdicts: Verdicts,
  notes: readonly string[],
): ReplayReport {
  const commits = replayed.map((commit) => ({
    ...commit,
    findings: commit.findings.map((finding) => ({ ...finding, verdict: verdicts.of(commit.id, finding) })),
  }));
  const all = commits.flatMap(({ id, findings }) => findings.map((finding) => ({ ...finding, commit: id })));
  const byRule = [...groupBy(all, ({ rule_id }) => rule_id)].sort(([left], [right]) => compareText(left, right));
  const times = commits.flatMap(({ error, time_ms }) => (error === null ? [time_ms] : [])).sort((a, b) => a - b);
  const percentile = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? 0;
  const overall = tally(all);
  const ofGrade = (grade: Confidence): Tally => tally(all.filter(({ confidence }) => confidence === grade));
  return {
    schema_version: VERSION,
    tool: TOOL,
    range,
    summary: {
      commits_checked: times.length,
      commits_failed: commits.length - times.length,
      flagged_share: ratio(overall.commits_flagged, times.length) ?? 0,
      ...overall,
      time_ms: {
        total: times.reduce((sum, time) => sum + time, 0),
        median: percentile(0.5),
        p95: percentile(0.95),
        max: percentile(1),
      },
    },
    rules: Object.fromEntries(byRule.map(([id, found]) => [id, { name: found[0]?.rule_name ?? '', ...tally(found) }])),
    grades: { proven: ofGrade('proven'), likely: ofGrade('likely'), possible: ofGrade('possible') },
    mitigations: byMitigation(
      all,
      commits.flatMap(({ explained }) => explained),
    ),
    commits,
    notes,
  };
}

function byMitigation(
  findings: readonly (LabelledFinding & { readonly commit: string })[],
  explained: ReplayedCommit['explained'],
): ReplayReport['mitigations'] {
  const namesOf = ({ rule_id: id, mitigations }: (typeof explained)[number]): string[] =>
    mitigations.map((name) => `${id}/${name}`);
  const names = distinct([...findings, ...explained].flatMap(namesOf)).sort(compareText);
  return Object.fromEntries(
    names.map((name) => {
      const carries = (candidate: (typeof explained)[number]): boolean => namesOf(candidate).includes(name);
      return [name, { explained: explained.filter(carries).length, ...tally(findings.filter(carries)) }];
    }),
  );
}

function tally(findings: readonly { readonly commit: string; readonly verdict: Label | null }[]): Tally {
  const count = (label: Label | null): number => findings.filter(({ verdict }) => verdict === label).length;
  return {
    commits_flagged: new Set(findings.map(({ commit }) => commit)).size,
    findings: findings.length,
    useful: count('useful'),
    noise: count('noise'),
    unclear: count('unclear'),
    unlabelled: count(null),
    precision: ratio(count('useful'), count('useful') + count('noise')),
  };
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : Number((part / whole).toFixed(4));
}
