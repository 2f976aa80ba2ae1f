import { ALL_RULES } from '../config/rules.js';
import { groupBy } from '../model/collections.js';
import { isCaught } from '../model/probes.js';
import type { Report, ReportedFinding, SuppressedFinding } from '../model/report.js';
import { MUTANTS_KILLED, type RuleInfo } from '../model/rule.js';
import { type Findings, showFewSurvivors } from './survivors.js';

/**
 * Lets deep mode settle what the source only suggests, for the rules that declare `mutants-killed`. A survivor in one
 * of a finding's functions proves it; catching every probe in all of them explains it.
 * It reads the report alone, so that merged shards come out as one run does.
 */
export function weighMutants(
  report: Findings & Pick<Report, 'probes' | 'rollback_probes' | 'deep' | 'policy' | 'overridden'>,
  rules: readonly RuleInfo[],
): Findings {
  // One shard has seen only some of the mutants.
  if (!report.deep || report.deep.shard) return { findings: report.findings, suppressed: report.suppressed };
  const declared = new Map(rules.map(({ id, mitigations }) => [id, mitigations]));
  const mutants = groupBy(
    report.probes.results.filter(({ outcome }) => outcome !== 'unviable'),
    ({ unit }) => unit,
  );
  const undone = new Set(
    report.rollback_probes.results.flatMap(({ outcome, unit }) => (outcome === 'survived' ? [unit] : [])),
  );
  // A survivor that is waived or explained may be no fault at all.
  const excused = new Set(
    report.suppressed.flatMap(({ rule_id: id, why, file, line }) =>
      id === 'PTG006' && (why === 'waived' || why === 'explained') ? [`${line}:${file}`] : [],
    ),
  );
  const hasSurvivor = (unit: string): boolean =>
    mutants.get(unit)?.some(({ outcome, file, line }) => outcome === 'survived' && !excused.has(`${line}:${file}`)) ??
    false;
  const isPinned = (unit: string): boolean => !undone.has(unit) && (mutants.get(unit)?.every(isCaught) ?? false);

  // A finding that was below the least grade of an error no longer is.
  const fails = (id: string): boolean =>
    !report.overridden &&
    (report.policy?.rules[id] === 'error' ||
      (report.policy?.policy.fail_on ?? []).some((name) => name === id || name === ALL_RULES));

  const findings: ReportedFinding[] = [];
  const explained: SuppressedFinding[] = [];
  for (const finding of report.findings) {
    const { units = [], mitigations } = finding;
    const known = declared.get(finding.rule_id) ?? {};
    const killed = known[MUTANTS_KILLED];
    if (killed && units.length > 0 && units.every(isPinned)) {
      explained.push({
        ...finding,
        confidence: 'possible',
        mitigations: [...mitigations, MUTANTS_KILLED],
        why: 'explained',
        reason: `${MUTANTS_KILLED}: ${killed.when}`,
        folded_into: null,
      });
    } else {
      const isProven = killed && units.some(hasSurvivor) && !mitigations.some((name) => known[name]?.harmless);
      findings.push(
        isProven ? { ...finding, confidence: 'proven', ...(fails(finding.rule_id) && { severity: 'error' }) } : finding,
      );
    }
  }
  return showFewSurvivors({ findings, suppressed: [...report.suppressed, ...explained] });
}
