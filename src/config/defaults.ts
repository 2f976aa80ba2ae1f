// Apart from the schema, so that a run with no configuration file does not load the validator.
import type { Level } from '../model/rule.js';
import { RULE_TABLE } from '../model/rule-table.js';
import type { Config } from './schema.js';
import { TRIAGE_DEFAULTS } from './triage-defaults.js';

export const DEFAULTS = {
  policy: { fail_on: [], min_confidence: 'possible' as const, waive_errors: [], override_label: 'ptg:approved' },
  paths: { ignore: [], tests: { include: [], exclude: [] } },
  related_tests: { max_candidates: 5, mappings: [] },
  assertions: { functions: [] },
  deep: { strict_lemons: false },
  github: { annotations: { max_total: 50, max_per_rule: 10 } },
  triage: TRIAGE_DEFAULTS,
  assist: {
    max_tokens: 200_000,
    max_cost: null,
    daily_tokens: null,
    daily_cost: null,
    prices: null,
    repositories: [],
    answer_tokens: 4000,
    timeout_seconds: 90,
    review: { max_tool_calls: 12, max_steps: 15, max_tokens: 80_000, timeout_seconds: 90 },
    triage: { max_failures: 3 },
    tests: { max_survivors: 10, attempts: 2, timeout_seconds: 120 },
  },
};

export function defaultLevels(): Readonly<Record<string, Level>> {
  return Object.fromEntries(RULE_TABLE.map((rule) => [rule.id, rule.defaultLevel]));
}

export function defaultConfig(): Config {
  return { rules: defaultLevels(), ...DEFAULTS };
}
