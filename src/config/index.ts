import type { CheckOptions } from '../model/options.js';
import type { Comparison } from '../model/repository.js';
import type { Level } from '../model/rule.js';

export interface Config {
  readonly rules: Readonly<Record<string, Level>>;
  readonly policy: { readonly fail_on: readonly string[]; readonly override_label: string };
  readonly paths: {
    readonly ignore: readonly string[];
    readonly tests: { readonly include: readonly string[]; readonly exclude: readonly string[] };
  };
  readonly related_tests: {
    readonly max_candidates: number;
    readonly mappings: readonly { readonly source: string; readonly tests: readonly string[] }[];
  };
  readonly assertions: { readonly functions: readonly string[] };
  readonly deep: { readonly strict_lemons: boolean };
  readonly github: { readonly annotations: { readonly max_total: number; readonly max_per_rule: number } };
  readonly triage: { readonly enabled: boolean };
}

/** The configuration in force for one run. */
export interface Policy {
  readonly config: Config;
  /** The pull request carries the override label. */
  readonly overridden: boolean;
  readonly notes: readonly string[];
  /** The tracked configuration on each side, when the change touches it. An absent file gives the defaults. */
  readonly edit: { readonly path: string; readonly before: Config; readonly after: Config } | null;
  levelOf(ruleId: string): Level;
  /** Pass the rule: a configuration that the pull request brings cannot hide one that the workflow names. */
  ignores(path: string, ruleId?: string): boolean;
  /** Whether the override label turns this rule's errors into warnings and accepts it as inconclusive. */
  excuses(ruleId: string): boolean;
}

// NOT BUILT
export async function loadPolicy(_comparison: Comparison, _options: CheckOptions): Promise<Policy> {
  const config: Config = {
    rules: {},
    policy: { fail_on: [], override_label: 'ptg:approved' },
    paths: { ignore: [], tests: { include: [], exclude: [] } },
    related_tests: { max_candidates: 5, mappings: [] },
    assertions: { functions: [] },
    deep: { strict_lemons: false },
    github: { annotations: { max_total: 50, max_per_rule: 10 } },
    triage: { enabled: false },
  };
  return {
    config,
    overridden: false,
    notes: [],
    edit: null,
    levelOf: () => 'warn',
    ignores: () => false,
    excuses: () => false,
  };
}
