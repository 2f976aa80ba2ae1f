import type { Analysis } from '../analysis/index.js';
import type { Policy } from '../config/index.js';
import { TestCommand } from '../execution/test-command.js';
import type { Coverage } from '../model/coverage.js';
import { testName } from '../model/facts.js';
import type { CheckOptions, DeepOptions } from '../model/options.js';
import {
  type BaseEvidence,
  DEFAULT_BUDGET_SPENT,
  type FamilyEvidence,
  type ProbeEvidence,
  type ProbeSummary,
} from '../model/probes.js';
import { counted, firstFew } from '../model/words.js';
import { withCrew } from './crew.js';
import { judgedProbe } from './judged.js';
import { digestOf, makePlan } from './plan/index.js';
import { keyOf, type PlannedFamily, probesOf } from './plan/probe.js';
import { Progress } from './progress.js';
import { Run, type Task } from './run.js';
import { summarise } from './shards.js';
import type { Verdict } from './verdict.js';

/** Deep mode: plans all the probes, runs this shard's, and says what came of each. */
export async function runProbes(
  change: Analysis,
  policy: Policy,
  options: CheckOptions,
  deep: DeepOptions,
  coverage: Coverage | null,
): Promise<ProbeEvidence> {
  const plan = makePlan(change, policy, coverage, deep);
  const command = new TestCommand(deep.testCommand, change.comparison, options.cwd);
  const task: Task = { change, command, coverage, deep, plan, progress: new Progress(options) };
  const run = new Run(task);
  const isNeeded = hasWork(run, task);
  if (isNeeded) {
    await withCrew(change.comparison, command, deep, (crew) => run.perform(crew)).finally(() => task.progress.end());
  }

  const chosen = run.chosen();
  const [mutations, rollbacks] = [familyOf(chosen.mutations, run, task), familyOf(chosen.rollbacks, run, task)];
  const base = run.isFirst ? baseEvidence(run, task) : null;
  const left = [...mutations.summary.results, ...rollbacks.summary.results].some(
    ({ reason }) => reason === DEFAULT_BUDGET_SPENT,
  );
  const notes = [
    run.isFirst && !isNeeded && nothingToRun(task),
    left && 'Deep mode reached its default time budget before it had tried every edit; time-budget sets another.',
    ...(isNeeded ? remarksOn(run, task) : []),
  ];
  return {
    mutations: mutations.evidence,
    rollbacks: rollbacks.evidence,
    base,
    weakenings: run.weakenings,
    observed: run.session?.sightings ?? null,
    notes: notes.filter((note) => note !== false),
    report: {
      probes: mutations.summary,
      rollback_probes: rollbacks.summary,
      deep: {
        test_command: deep.testCommand,
        runner: command.invocation?.driver.name ?? null,
        shard: deep.shard,
        plan: digestOf(plan, deep),
        baseline_failure: run.baseline?.failure ?? null,
        tests_on_base: base?.tests.map(({ result }) => result) ?? [],
      },
    },
  };
}

function hasWork(run: Run, { plan, command, deep }: Task): boolean {
  const families = deep.maxProbes === 0 ? [] : [plan.mutations, plan.rollbacks];
  if (!run.isFirst) return families.some((family) => run.own(family).length > 0);
  const canWatch = command.invocation?.driver.loadWorker !== undefined;
  return (
    families.some((family) => probesOf(family?.subjects ?? []).length > 0) ||
    plan.base !== null ||
    (canWatch && !deep.only && (plan.former !== null || plan.watchesChecks))
  );
}

function nothingToRun({ plan, deep }: Task): string {
  if (deep.only) return 'Deep mode ran no tests: the change no longer has the edits that were to be tried again.';
  return plan.former || plan.watchesChecks
    ? 'Deep mode ran no tests: there is no changed code to edit, and the runner of this command cannot be watched.'
    : 'Deep mode ran no tests: the change has no code to edit and no test to watch, for the rules that are on.';
}

function remarksOn({ session, isFirst, weakeningsTried }: Run, { plan, deep }: Task): (string | false)[] {
  if (!session) return [];
  const setAside = [...session.setAside].sort();
  const planned = new Set(
    probesOf([plan.mutations, plan.rollbacks].flatMap((each) => each?.subjects ?? [])).map(keyOf),
  );
  const gone = deep.only?.filter((key) => !planned.has(key)) ?? [];
  const why = session.sightings ? 'the time budget was spent' : 'the runner could not be watched';
  return [
    setAside.length > 0 &&
      `Deep mode set aside ${counted(setAside.length, 'test')} that failed with no edit: ${firstFew(setAside, 5)}.`,
    isFirst &&
      plan.former !== null &&
      !weakeningsTried &&
      `Deep mode did not finish comparing the edited tests: ${why}.`,
    gone.length > 0 && `The change no longer has ${counted(gone.length, 'edit')} of those to be tried again.`,
  ];
}

/** A probe whose turn never came, since its line had a survivor, is left out. */
function familyOf(
  family: PlannedFamily | null,
  run: Run,
  task: Task,
): { evidence: FamilyEvidence; summary: ProbeSummary } {
  const { baseline, search, session } = run;
  const places = new Map(probesOf(family?.subjects ?? []).map((probe, index) => [probe, index]));
  const own = run.own(family);
  const open = new Set(
    own.flatMap((subject) => search?.open(subject) ?? [subject.whole, ...subject.lines.map(([first]) => first)]),
  );
  const judged = probesOf(own)
    .filter((probe) => search?.verdicts.has(probe) || open.has(probe))
    .map((probe) => ({ probe, verdict: search?.verdicts.get(probe) ?? unjudged(run, task) }));
  const probes = judged.map(({ probe, verdict }) =>
    judgedProbe(probe, verdict, { change: task.change, index: places.get(probe) ?? 0, session, search }),
  );
  return {
    evidence: {
      probes,
      failed: judged.some(({ verdict }) => verdict.fundamental),
      notes: (run.isFirst && family?.notes) || [],
    },
    summary: summarise(
      probes.map(({ result }) => result),
      {
        enabled: family !== null,
        baseline_passed: family && baseline && baseline.failure === null,
        applied: judged.filter(({ verdict }) => verdict.applied).length,
      },
    ),
  };
}

/** Why a piece of work has no result. */
function unjudged({ baseline }: Run, { deep }: Task): Verdict & { readonly outcome: 'inconclusive' | 'not-run' } {
  if (baseline?.failure) return { outcome: 'inconclusive', reason: baseline.failure.reason, fundamental: true };
  return {
    outcome: 'not-run',
    reason: deep.timeBudgetSeconds === null ? DEFAULT_BUDGET_SPENT : 'The time budget was spent.',
  };
}

function baseEvidence(run: Run, task: Task): BaseEvidence {
  const { onBase, baseline } = run;
  const tests = (task.plan.base?.tests ?? []).map(({ test, isNew, added }, index) => {
    const { outcome, reason } = onBase?.answers[index] ?? unjudged(run, task);
    const line = task.change.comparison.reportedLine(test.path, test.nameLine);
    return {
      test,
      added,
      result: { file: test.path, line, test_name: testName(test), is_new: isNew, outcome, reason },
    };
  });
  const failed = onBase?.failed ?? (tests.length > 0 && Boolean(baseline?.failure));
  return { tests, noticed: onBase?.noticed ?? false, failed };
}
