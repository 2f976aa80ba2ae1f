import { createHash } from 'node:crypto';
import type { Analysis } from '../../analysis/index.js';
import type { Policy } from '../../config/index.js';
import type { ChangeUnit } from '../../model/change.js';
import type { Coverage } from '../../model/coverage.js';
import { testId } from '../../model/facts.js';
import type { DeepOptions } from '../../model/options.js';
import { type BasePlan, planBaseCode } from './base-code.js';
import { type FormerTests, planFormerTests } from './former-tests.js';
import { planMutations } from './mutations.js';
import { keeping, keyOf, type PlannedFamily, probesOf } from './probe.js';
import { rankUnits } from './ranking.js';
import { planRollbacks } from './rollbacks.js';

/** All that deep mode may do. It follows from the change and the options alone, so every shard makes the same. */
export interface Plan {
  /** Null where the rule is off. */
  readonly mutations: PlannedFamily | null;
  readonly rollbacks: PlannedFamily | null;
  readonly base: BasePlan | null;
  readonly former: FormerTests | null;
  /** Whether to watch the checks of new and changed tests. */
  readonly watchesChecks: boolean;
}

export function makePlan(change: Analysis, policy: Policy, coverage: Coverage | null, deep: DeepOptions): Plan {
  const { only, maxProbes } = deep;
  const on = (rule: string): boolean => policy.levelOf(rule) !== 'off';
  const ranked = rankUnits(change, coverage);
  const unitsFor = (rule: string): ChangeUnit[] => ranked.filter((unit) => !policy.ignores(unit.path, rule));
  const narrowed = (family: PlannedFamily): PlannedFamily =>
    only ? { subjects: keeping(family.subjects, (probe) => only.includes(keyOf(probe))), notes: [] } : family;
  return {
    mutations: on('PTG006') ? narrowed(planMutations(change, policy, unitsFor('PTG006'))) : null,
    rollbacks: on('PTG009') ? narrowed(planRollbacks(change, unitsFor('PTG009'))) : null,
    base: on('PTG011') && !only ? planBaseCode(change) : null,
    former: on('PTG004') && !only && maxProbes !== 0 ? planFormerTests(change, policy) : null,
    watchesChecks: on('PTG021') && change.touchedTests.length > 0,
  };
}

export function digestOf({ mutations, rollbacks, base }: Plan, { maxProbes }: DeepOptions): string {
  const hash = createHash('sha256').update(`${maxProbes}`);
  for (const probe of probesOf([...(mutations?.subjects ?? []), ...(rollbacks?.subjects ?? [])])) {
    hash.update(`${keyOf(probe)}\0`).update(probe.edit.bytes);
  }
  for (const { test } of base?.tests ?? []) hash.update(testId(test));
  return hash.digest('hex').slice(0, 16);
}
