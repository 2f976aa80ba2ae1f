import type { Candidate, Confidence, Mitigation, RuleEntry, RuleInfo } from '../model/rule.js';

export interface Grade {
  readonly confidence: Confidence;
  /** The names of all the mitigations that apply. */
  readonly mitigations: readonly string[];
  /** Why the candidate is no finding at all; null if it is one. */
  readonly explanation: string | null;
}

/** How far a candidate can be trusted, given how it was found and what in the change speaks for it. */
export function grade(rule: RuleInfo, candidate: Candidate): Grade {
  const mitigations = [...new Set(candidate.mitigations)];
  const applied = mitigations.map((name) => ({ name, ...mitigationOf(rule, name) }));
  const explaining = applied.find(({ effect }) => effect === 'explains');
  return {
    confidence: applied.length ? 'possible' : (candidate.proven ?? provesItsFindings(rule)) ? 'proven' : 'likely',
    mitigations,
    explanation: explaining ? `${explaining.name}: ${explaining.when}` : null,
  };
}

/** A rule that needs a report or a run only repeats what that showed. */
export function provesItsFindings({ needs }: RuleEntry): boolean {
  return needs !== 'nothing' && needs !== 'triage';
}

function mitigationOf(rule: RuleInfo, name: string): Mitigation {
  const mitigation = rule.mitigations?.[name];
  if (!mitigation) throw new Error(`${rule.id} does not declare the mitigation "${name}".`);
  return mitigation;
}
