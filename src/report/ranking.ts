import type { ReportedFinding } from '../model/report.js';
import { CONFIDENCES, type RuleInfo } from '../model/rule.js';
import { RULES } from '../rules/index.js';

const WEIGHTS = new Map(RULES.map(({ id, weight }) => [id, weight]));

/** Among rules of one weight, what fails, cheats or takes protection away comes before what is only missing. */
const WORST_FIRST = ['PTG014', 'PTG017', 'PTG018', 'PTG013', 'PTG004', 'PTG012', 'PTG020', 'PTG005', 'PTG009'];

export function weightOf(finding: ReportedFinding): RuleInfo['weight'] {
  return WEIGHTS.get(finding.rule_id) ?? 'low';
}

/** A `possible` warning asks for nobody's attention. An error does, whatever its grade, since it fails the check. */
export function isMinor({ confidence, severity }: ReportedFinding): boolean {
  return confidence === 'possible' && severity !== 'error';
}

/** Errors, then what is of high concern, then by grade and harm. Equals keep their order. */
export function byUrgency(findings: readonly ReportedFinding[]): ReportedFinding[] {
  return findings
    .map((finding) => ({ finding, ranks: ranksOf(finding) }))
    .sort((left, right) => left.ranks.map((rank, at) => rank - (right.ranks[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ finding }) => finding);
}

function ranksOf(finding: ReportedFinding): number[] {
  const harm = WORST_FIRST.indexOf(finding.rule_id);
  return [
    Number(finding.severity !== 'error'),
    Number(isMinor(finding)),
    Number(weightOf(finding) !== 'high'),
    CONFIDENCES.indexOf(finding.confidence),
    Number(weightOf(finding) === 'low'),
    harm < 0 ? WORST_FIRST.length : harm,
  ];
}

/**
 * Where few can be shown, each rule's first comes before any rule's second, so that one rule cannot hide the others.
 * Errors still come before warnings, and those before the minor ones.
 */
export function inTurns(urgent: readonly ReportedFinding[], mostOfRule = Infinity): ReportedFinding[] {
  const taken = new Map<string, number>();
  const tierOf = (finding: ReportedFinding): number => Number(finding.severity !== 'error') + Number(isMinor(finding));
  return urgent
    .map((finding) => {
      const turn = taken.get(finding.rule_id) ?? 0;
      taken.set(finding.rule_id, turn + 1);
      return { finding, turn };
    })
    .filter(({ turn }) => turn < mostOfRule)
    .sort((left, right) => tierOf(left.finding) - tierOf(right.finding) || left.turn - right.turn)
    .map(({ finding }) => finding);
}
