import type { Analysis } from '../analysis/index.js';
import type { TestCommand } from '../execution/test-command.js';
import { distinct } from '../model/collections.js';
import type { Coverage } from '../model/coverage.js';
import type { DeepOptions } from '../model/options.js';
import type { ProvenWeakening } from '../model/probes.js';
import { type Baseline, runBaseline } from './baseline.js';
import type { Bench } from './bench.js';
import { builtCopyFinder } from './built-copies.js';
import { type Crew, endOfBudget } from './crew.js';
import { judgedProbe } from './judged.js';
import type { BasePlan } from './plan/base-code.js';
import { chooseMutants, chooseRollbacks, DEFAULT_MAX_PROBES } from './plan/choice.js';
import type { Plan } from './plan/index.js';
import { type PlannedFamily, probesOf, type Subject } from './plan/probe.js';
import type { Progress } from './progress.js';
import { Search } from './search.js';
import { Session } from './session.js';
import { inShard } from './shards.js';
import { uncoveredBy } from './supplied-coverage.js';
import { type BaseAnswers, passWithoutOthers, runTestsOnBase, runTestsOnWarmBase } from './tests-on-base.js';
import { caughtByFormerTests, type FormerRun, observeFormerTests } from './weakening.js';

export interface Task {
  readonly change: Analysis;
  readonly command: TestCommand;
  readonly coverage: Coverage | null;
  readonly deep: DeepOptions;
  readonly plan: Plan;
  readonly progress: Progress;
}

/** One shard's work, in order. What it has found stays readable when the time budget cuts it short. */
export class Run {
  baseline: Baseline | null = null;
  session: Session | null = null;
  search: Search | null = null;
  onBase: BaseAnswers | null = null;
  readonly weakenings: ProvenWeakening[] = [];
  /** Whether all the edits that might prove a weakening were tried. */
  weakeningsTried = false;
  /** The first shard does all that cannot be divided. */
  readonly isFirst: boolean;

  constructor(private readonly task: Task) {
    this.isFirst = inShard(0, task.deep.shard);
  }

  /** The probes of all shards, as chosen by what is known so far. */
  chosen(): { mutations: PlannedFamily | null; rollbacks: PlannedFamily | null } {
    const { change, coverage, deep, plan } = this.task;
    const grounds = { change, coverage, sightings: this.session?.sightings ?? null, maxProbes: deep.maxProbes };
    return {
      mutations: plan.mutations && chooseMutants(plan.mutations, grounds),
      rollbacks: plan.rollbacks && chooseRollbacks(plan.rollbacks, grounds),
    };
  }

  /** This shard's part of a family. */
  own(family: PlannedFamily | null): Subject[] {
    const { plan, deep } = this.task;
    const all = [...(plan.mutations?.subjects ?? []), ...(plan.rollbacks?.subjects ?? [])];
    // A function's mutants and rollbacks go together, so that one run confirms them.
    const places = distinct(probesOf(all).map(({ definition }) => definition));
    return (family?.subjects ?? []).filter((subject) =>
      probesOf([subject]).some(({ definition }) => inShard(places.indexOf(definition) + 1, deep.shard)),
    );
  }

  async perform(crew: Crew): Promise<void> {
    const { change, command, coverage, deep, plan, progress } = this.task;
    progress.start();
    const bench = await crew.bench();
    const former = plan.former && this.isFirst ? await observeFormerTests(plan.former, change, bench) : null;
    const planned = probesOf([...(plan.mutations?.subjects ?? []), ...(plan.rollbacks?.subjects ?? [])]);
    const testFiles = distinct(change.touchedTests.map(({ test }) => test.path));
    const sources = distinct([...planned, ...change.units].map(({ path }) => path).concat(former?.exercised ?? []));
    const scope = deep.only && testFiles.length > 0 ? testFiles.map((file) => ({ file, titles: [] })) : null;
    crew.expect(planned);
    const watched = distinct([...sources, ...(plan.watchesChecks ? testFiles : [])]);
    this.baseline = await runBaseline(bench, this.task, watched, scope);
    if (this.baseline.failure) return;
    progress.baselinePassed(this.baseline.run.seconds);
    crew.startClock(this.baseline.run.seconds, endOfBudget(change.comparison, deep));

    // They are looked for now, since the tests may have made a build that the next run cleans away.
    const builtCopiesOf = builtCopyFinder(bench.tree.folders.dir, change.head);
    for (const path of sources) builtCopiesOf(path);
    const session = new Session(change, command, this.baseline, builtCopiesOf);
    this.session = session;

    const { mutations, rollbacks } = this.chosen();
    const subjects = [...this.own(mutations), ...this.own(rollbacks)];
    const base = this.isFirst ? plan.base : null;
    progress.expect(subjects.reduce((sum, { whole, lines }) => sum + (whole ? 1 : 0) + lines.length, 0));
    progress.expect((base ? 1 : 0) + (former ? 1 : 0));
    this.search = new Search(subjects, {
      session,
      crew,
      isUncovered: uncoveredBy(coverage, change),
      onVerdict: (probe, { outcome }, isLast) => {
        if (isLast) progress.step(`${probe.path}:${probe.line} ${probe.kind}: ${outcome}`);
        const spared = outcome === 'survived' || outcome === 'inconclusive';
        if (spared) progress.expect(-(subjects.find(({ whole }) => whole === probe)?.lines.length ?? 0));
      },
    });

    if (base) await this.tryOnBase(base, session, bench);
    await this.search.run();
    if (former && session.sightings) await this.proveWeakenings(former, session, crew);
  }

  private async tryOnBase(base: BasePlan, session: Session, bench: Bench): Promise<void> {
    const { deep, progress } = this.task;
    // The worker that observed is still up, and a fresh process will end it. So its other work comes first.
    if (bench.isWarm) this.onBase = await runTestsOnWarmBase(session, bench, base);
    if (bench.isWarm && !this.onBase) {
      const targets = session.targetsFor(base.tests.map(({ test }) => test));
      if (targets.length > 0 && !session.isWholeSuite(targets)) await passWithoutOthers(session, bench, targets);
      if (deep.timeBudgetSeconds === null) await this.search?.runWarm();
    }
    this.onBase ??= await runTestsOnBase(session, bench, base);
    const passing = this.onBase.answers.filter(({ outcome }) => outcome === 'passes').length;
    progress.step(`new and changed tests on the base: ${passing} of ${base.tests.length} pass`);
  }

  private async proveWeakenings(former: FormerRun, session: Session, crew: Crew): Promise<void> {
    const { change, deep, progress } = this.task;
    const caught = [...(await caughtByFormerTests(former, session, crew, deep.maxProbes ?? DEFAULT_MAX_PROBES))];
    const search: Search = new Search(
      caught.map(([, probes]) => ({ whole: null, lines: [probes] })),
      {
        session,
        crew,
        isUncovered: () => false,
        onVerdict: (probe, verdict) => {
          const [test] = caught.find(([, probes]) => probes.includes(probe)) ?? [];
          if (!test || verdict.outcome !== 'survived') return;
          this.weakenings.push({ ...test, edit: judgedProbe(probe, verdict, { change, index: 0, session, search }) });
        },
      },
    );
    await search.run();
    this.weakeningsTried = crew.hasTime() || former.exercised.length === 0;
    progress.step(`edited and removed tests: ${this.weakenings.length} caught an edit that now goes unnoticed`);
  }
}
