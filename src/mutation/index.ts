import type { Policy } from '../config/index.js';
import { TestCommand } from '../execution/test-command.js';
import type { Change } from '../model/change.js';
import type { Coverage } from '../model/coverage.js';
import { testName } from '../model/facts.js';
import type { CheckOptions, DeepOptions } from '../model/options.js';
import type { BaseEvidence, FamilyEvidence, JudgedProbe, ProbeEvidence, ProbeSummary } from '../model/probes.js';
import type { Baseline } from './baseline.js';
import { judge } from './judge.js';
import type { BasePlan } from './plan/base-code.js';
import { digestOf, makePlan } from './plan/index.js';
import type { PlannedFamily, Probe } from './plan/probe.js';
import { runTasks, type Task } from './schedule.js';
import { inShard, summarise } from './shards.js';
import { type BaseAnswers, runTestsOnBase } from './tests-on-base.js';
import type { Verdict } from './verdict.js';

/** What the tasks have found so far. */
interface Findings {
  readonly verdicts: Map<Probe, Verdict>;
  onBase: BaseAnswers | null;
}

/** Deep mode: plans all the probes, runs this shard's, and says what came of each. */
export async function runProbes(
  change: Change,
  policy: Policy,
  options: CheckOptions,
  deep: DeepOptions,
  coverage: Coverage | null,
): Promise<ProbeEvidence> {
  const plan = makePlan(change, policy, coverage, deep.maxProbes);
  const all = [...(plan.mutations?.probes ?? []), ...(plan.rollbacks?.probes ?? [])];
  const own = new Set(all.filter((_, place) => inShard(place + 1, deep.shard)));
  const ownsBase = inShard(0, deep.shard);

  const found: Findings = { verdicts: new Map(), onBase: null };
  const tasks = [
    ...(plan.base && ownsBase ? [baseTask(plan.base, found)] : []),
    ...[...own].map((probe) => probeTask(probe, all, found)),
  ];
  const command = new TestCommand(deep.testCommand, change.comparison, options.cwd);
  const baseline = tasks.length > 0 ? await runTasks(tasks, { change, command, options }, deep) : null;

  const family = (planned: PlannedFamily | null): { evidence: FamilyEvidence; summary: ProbeSummary } => {
    const judged = (planned?.probes ?? [])
      .map((probe, index) => ({ probe, index, verdict: found.verdicts.get(probe) ?? unjudged(baseline) }))
      .filter(({ probe }) => own.has(probe));
    const probes = judged.map(({ probe, index, verdict }) => judgedProbe(change, probe, index, verdict));
    return {
      evidence: { probes, failed: judged.some(({ verdict }) => verdict.fundamental), notes: planned?.notes ?? [] },
      summary: summarise(
        probes.map(({ result }) => result),
        {
          enabled: planned !== null,
          baseline_passed: planned && baseline && baseline.failure === null,
          applied: judged.filter(({ verdict }) => verdict.applied).length,
        },
      ),
    };
  };
  const [mutations, rollbacks] = [family(plan.mutations), family(plan.rollbacks)];
  const base = ownsBase ? baseEvidence(change, plan.base, found.onBase, baseline) : null;
  return {
    mutations: mutations.evidence,
    rollbacks: rollbacks.evidence,
    base,
    report: {
      probes: mutations.summary,
      rollback_probes: rollbacks.summary,
      deep: {
        test_command: deep.testCommand,
        runner: command.invocation?.driver.name ?? null,
        shard: deep.shard,
        plan: digestOf(plan),
        baseline_failure: baseline?.failure ?? null,
        tests_on_base: base?.tests.map(({ result }) => result) ?? [],
      },
    },
  };
}

function probeTask(probe: Probe, all: readonly Probe[], found: Findings): Task {
  return async (session, tree) => {
    const verdict = await judge(session, tree, probe, all);
    found.verdicts.set(probe, verdict);
    return `${probe.path}:${probe.line} ${probe.kind}: ${verdict.outcome}`;
  };
}

function baseTask(plan: BasePlan, found: Findings): Task {
  return async (session, tree) => {
    found.onBase = await runTestsOnBase(session, tree, plan);
    const passing = found.onBase.answers.filter(({ outcome }) => outcome === 'passes').length;
    return `new and changed tests on the base: ${passing} of ${plan.tests.length} pass`;
  };
}

/** Why a task has no result. */
function unjudged(baseline: Baseline | null): Verdict & { readonly outcome: 'inconclusive' | 'not-run' } {
  return baseline?.failure
    ? { outcome: 'inconclusive', reason: baseline.failure.reason, fundamental: true }
    : { outcome: 'not-run', reason: 'The time budget was spent.' };
}

function judgedProbe(change: Change, probe: Probe, index: number, verdict: Verdict): JudgedProbe {
  const { path, line, label, key, kind, original, replacement } = probe;
  return {
    line,
    label,
    key,
    result: {
      file: path,
      line: change.comparison.reportedLine(path, line),
      kind,
      original,
      replacement,
      outcome: verdict.outcome,
      reason: verdict.reason,
      unit: probe.unit?.id ?? null,
      killed_by: verdict.killedBy ?? null,
      index,
    },
  };
}

function baseEvidence(
  change: Change,
  plan: BasePlan | null,
  onBase: BaseAnswers | null,
  baseline: Baseline | null,
): BaseEvidence {
  const tests = (plan?.tests ?? []).map(({ test, isNew, added }, index) => {
    const { outcome, reason } = onBase?.answers[index] ?? unjudged(baseline);
    const line = change.comparison.reportedLine(test.path, test.nameLine);
    return {
      test,
      added,
      result: { file: test.path, line, test_name: testName(test), is_new: isNew, outcome, reason },
    };
  });
  const failed = onBase?.failed ?? (tests.length > 0 && Boolean(baseline?.failure));
  return { tests, noticed: onBase?.noticed ?? false, failed };
}
