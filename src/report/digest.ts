// What the text and Markdown reports lead with: a few things to do, each about one test or function.
import { distinct, groupBy } from '../model/collections.js';
import type { ReportedFinding } from '../model/report.js';
import { detailsOf, diffLines, editOf, type LabelledValue, mutantOf } from './evidence-words.js';
import { byUrgency, inTurns, isMinor } from './ranking.js';

const MAX_TO_DOS = 5;
const MAX_POINTS = 3;
const MAX_MUTANTS = 3;

/** What a run says of a test, and the findings from its source that already say why. */
const ECHOES: Readonly<Record<string, readonly string[]>> = {
  PTG015: ['PTG004', 'PTG012'],
  PTG011: ['PTG012', 'PTG003'],
};

/** One statement: a finding with those that echo it, or the surviving mutants of one function. */
export interface Point {
  /** The first gives the place, the rule and the grade. */
  readonly findings: readonly [ReportedFinding, ...ReportedFinding[]];
  readonly echoes: readonly ReportedFinding[];
  readonly message: string;
  readonly diff: readonly string[];
  readonly details: readonly LabelledValue[];
}

export interface ToDo {
  readonly points: readonly Point[];
  readonly help: string;
}

/** Every finding is in exactly one of the three. */
export interface Digest {
  readonly toDos: readonly ToDo[];
  readonly others: readonly ReportedFinding[];
  readonly minor: readonly ReportedFinding[];
}

export function digestOf(findings: readonly ReportedFinding[]): Digest {
  const urgent = byUrgency(findings);
  const major = urgent.filter((finding) => !isMinor(finding));
  const groups = [...groupBy(major, (finding) => finding.subject ?? finding).values()];
  const chosen = new Set(inTurns(groups.flatMap((group) => group.slice(0, 1))).slice(0, MAX_TO_DOS));
  const toDos = groups.filter(([lead]) => lead && chosen.has(lead)).map(toDoOf);
  const shown = new Set(toDos.flatMap(({ points }) => points.flatMap((point) => [...point.findings, ...point.echoes])));
  return { toDos, others: major.filter((finding) => !shown.has(finding)), minor: urgent.filter(isMinor) };
}

/** Such as `likely · PTG004 · also PTG015`. */
export function standingOf({ confidence, rule_id: id }: ReportedFinding, echoes: Point['echoes'] = []): string {
  return [confidence, id, ...distinct(echoes.map((echo) => `also ${echo.rule_id}`))].join(' · ');
}

function toDoOf(all: readonly ReportedFinding[]): ToDo {
  const causeOf = ({ rule_id: id, severity }: ReportedFinding): ReportedFinding | undefined =>
    severity === 'error' ? undefined : all.find((other) => ECHOES[id]?.includes(other.rule_id));
  const byCause = groupBy(all, causeOf);
  const group = byCause.get(undefined) ?? [];
  const points = [...groupBy(group, (finding) => (mutantOf(finding) ? finding.rule_id : finding)).values()]
    .slice(0, MAX_POINTS)
    .map((alike) => pointOf(alike.slice(0, MAX_MUTANTS) as [ReportedFinding], alike.length))
    .map((point) => ({ ...point, echoes: byCause.get(point.findings[0]) ?? [] }));
  return { points, help: distinct(points.flatMap(({ findings }) => findings.map(({ help }) => help))).join(' ') };
}

function pointOf(findings: Point['findings'], total: number): Omit<Point, 'echoes'> {
  const [lead] = findings;
  const details = detailsOf(lead).filter(({ essential }) => essential);
  const mutant = mutantOf(lead);
  if (!mutant) {
    const edit = editOf(lead);
    return { findings, message: lead.message, diff: edit ? diffLines(edit) : [], details };
  }
  const diff = findings.flatMap((finding) => [
    ...(total > 1 ? [`@@ line ${finding.line} @@`] : []),
    ...diffLines(mutantOf(finding) ?? mutant),
  ]);
  const edits = total === 1 ? 'this edit' : `any of ${total > findings.length ? '' : 'these '}${total} edits`;
  const ending = total > findings.length ? ', such as these.' : '.';
  return { findings, message: `No test fails with ${edits} to \`${mutant.symbol}\`${ending}`, diff, details };
}
