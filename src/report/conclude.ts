import { weighMutants } from '../grading/mutants.js';
import { compareText, distinct, groupBy } from '../model/collections.js';
import type { ProbeSummary } from '../model/probes.js';
import {
  type Counterfactual,
  type Report,
  type ReportedFinding,
  type ReportedUnit,
  SCHEMA_VERSION,
  type Status,
  type Summary,
  TOOL,
} from '../model/report.js';
import type { Confidence } from '../model/rule.js';
import { RULES } from '../rules/index.js';
import { verdictOf } from './verdict.js';

/** A report less the fields that follow from the rest. */
export type ReportDraft = Omit<Report, 'schema_version' | 'tool' | 'status' | 'verdict' | 'error' | 'summary'>;

/**
 * Works out all that follows from a report's findings, rule states and probes: their order, the notes on rules, each
 * function's counterfactual evidence, the counts, the status and the verdict. A whole report serves as a draft too.
 */
export function conclude(unweighed: ReportDraft): Report {
  const draft = { ...unweighed, ...weighMutants(unweighed, RULES) };
  const findings = draft.findings.toSorted(compareFindings);
  const notes = distinct([...draft.notes.filter((note) => !isRuleNote(note)), ...ruleNotes(draft.rules)]);
  const summary = summarise({ ...draft, notes });
  const error = missingEvidence(draft.rules);
  const heading = {
    schema_version: SCHEMA_VERSION,
    tool: TOOL,
    status: error ? 'operational-error' : statusOf(summary),
    verdict: verdictOf({ ...draft, findings, summary }),
    error,
    summary,
  } as const;
  // The heading comes first in the file, and replaces that of an earlier report.
  return {
    ...heading,
    ...draft,
    ...heading,
    findings,
    suppressed: draft.suppressed.toSorted(compareFindings),
    notes,
    change_units: withCounterfactuals(draft),
  };
}

/** Whether a note only repeats what `rules` says. */
export function isRuleNote(note: string): boolean {
  return /^PTG\d+ (skipped|inconclusive): /.test(note);
}

function ruleNotes(rules: Report['rules']): string[] {
  return Object.entries(rules)
    .filter(([, { state }]) => state === 'skipped' || state === 'inconclusive')
    .map(([id, { state, reason }]) => `${id} ${state}: ${reason}`);
}

function compareFindings(left: ReportedFinding, right: ReportedFinding): number {
  return (
    compareText(left.severity, right.severity) ||
    compareText(left.rule_id, right.rule_id) ||
    compareText(left.file ?? '', right.file ?? '') ||
    (left.line ?? 0) - (right.line ?? 0) ||
    compareText(left.message, right.message) ||
    compareText(left.fingerprint, right.fingerprint)
  );
}

function summarise(draft: ReportDraft): Summary {
  const errors = draft.findings.filter((finding) => finding.severity === 'error').length;
  const graded = (grade: Confidence): number => draft.findings.filter(({ confidence }) => confidence === grade).length;
  return {
    changed_files: draft.files.length,
    production_files: draft.files.filter((file) => file.class === 'production').length,
    test_files: draft.files.filter((file) => file.class === 'test').length,
    findings: draft.findings.length,
    notes: draft.notes.length,
    related_tests: draft.related_tests.length,
    change_units: draft.change_units.length,
    warnings: draft.findings.length - errors,
    errors,
    proven: graded('proven'),
    likely: graded('likely'),
    possible: graded('possible'),
  };
}

function statusOf({ errors, warnings }: Summary): Status {
  if (errors) return 'failed';
  return warnings ? 'advisory' : 'clean';
}

function missingEvidence(rules: Report['rules']): Report['error'] {
  const blocking = Object.entries(rules).filter(([, rule]) => rule.blocking);
  if (blocking.length === 0) return null;
  const causes = [...groupBy(blocking, ([, rule]) => rule.reason)].map(([reason, group]) => {
    const ids = group.map(([id]) => id).join(', ');
    return `${ids} ${group.length === 1 ? 'is' : 'are'} error-level and inconclusive: ${reason}`;
  });
  return {
    cause: causes.join('\n'),
    remedy: 'Fix that cause so that the rule gets its evidence, or set the rule to warn.',
  };
}

function withCounterfactuals(draft: ReportDraft): ReportedUnit[] {
  const tagged = (family: Counterfactual['family'], { results }: ProbeSummary): Counterfactual[] =>
    results.map((result) => ({ family, ...result }));
  const probes = [...tagged('mutation', draft.probes), ...tagged('rollback', draft.rollback_probes)];
  const byUnit = groupBy(probes, (probe) => probe.unit);
  return draft.change_units.map((unit) => ({ ...unit, counterfactual_evidence: byUnit.get(unit.id) ?? [] }));
}
