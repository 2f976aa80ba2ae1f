import type { Report } from '../model/report.js';
import type { RuleOutcome } from '../model/rule.js';
import type { RuleInput } from '../rules/rule.js';

// NOT BUILT
export function buildReport(_input: RuleInput, _outcomes: ReadonlyMap<string, RuleOutcome>): Report {
  throw new Error('NOT BUILT');
}
