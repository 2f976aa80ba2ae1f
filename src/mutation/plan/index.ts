import { createHash } from 'node:crypto';
import type { Policy } from '../../config/index.js';
import type { Change, ChangeUnit } from '../../model/change.js';
import type { Coverage } from '../../model/coverage.js';
import { testId } from '../../model/facts.js';
import { type BasePlan, planBaseCode } from './base-code.js';
import { planMutations } from './mutations.js';
import type { PlannedFamily } from './probe.js';
import { rankUnits } from './ranking.js';
import { planRollbacks } from './rollbacks.js';

/** All the work of deep mode. It follows from the change and the options alone, so every shard makes the same. */
export interface Plan {
  /** Null where the rule is off. */
  readonly mutations: PlannedFamily | null;
  readonly rollbacks: PlannedFamily | null;
  readonly base: BasePlan | null;
}

export function makePlan(change: Change, policy: Policy, coverage: Coverage | null, limit: number): Plan {
  const on = (rule: string): boolean => policy.levelOf(rule) !== 'off';
  const ranked = rankUnits(change, coverage);
  const unitsFor = (rule: string): ChangeUnit[] => ranked.filter((unit) => !policy.ignores(unit.path, rule));
  return {
    mutations: on('PTG006') ? planMutations(change, policy, unitsFor('PTG006'), coverage, limit) : null,
    rollbacks: on('PTG009') ? planRollbacks(change, unitsFor('PTG009'), coverage, limit) : null,
    base: on('PTG011') ? planBaseCode(change) : null,
  };
}

export function digestOf({ mutations, rollbacks, base }: Plan): string {
  const hash = createHash('sha256');
  for (const { path, content, uncovered } of [...(mutations?.probes ?? []), ...(rollbacks?.probes ?? [])]) {
    hash.update(`${path}\0${uncovered}\0`).update(content);
  }
  for (const { test } of base?.tests ?? []) hash.update(testId(test));
  return hash.digest('hex').slice(0, 16);
}
