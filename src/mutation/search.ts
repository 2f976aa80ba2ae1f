import { groupBy } from '../model/collections.js';
import { isCaught } from '../model/probes.js';
import type { Bench } from './bench.js';
import { batchesOf, confirm } from './confirm.js';
import type { Crew } from './crew.js';
import { isolationOf } from './isolation.js';
import { targetsOf } from './outcomes.js';
import type { Probe, Subject } from './plan/probe.js';
import type { Session } from './session.js';
import { TestChoice } from './test-choice.js';
import { tryFresh, tryWarm } from './trial.js';
import { SURVIVED, type Verdict } from './verdict.js';

const UNRUN: Verdict = { outcome: 'survived', reason: 'No test runs the line.', unrun: true };
const UNLOADED: Verdict = { outcome: 'survived', reason: 'No test loads the file.', unrun: true };
const ONLY_FAILING: Verdict = { outcome: 'inconclusive', reason: 'Only tests that already fail run the line.' };

/** How a probe is tried, from the cheapest way to the dearest. */
type Way = 'warm' | 'reloading' | 'fresh';

export interface SearchSetup {
  readonly session: Session;
  readonly crew: Crew;
  /** Whether a supplied report shows that no test runs the line. */
  isUncovered(probe: Probe): boolean;
  /** Hears of each verdict, and whether it was the last for its line. */
  onVerdict(probe: Probe, verdict: Verdict, isLast: boolean): void;
}

/**
 * Tries each line's probes until one survives. Starting a process is what costs, so all the work for warm workers
 * comes first, then that for fresh processes, and last the confirmation of all the suspects together.
 */
export class Search {
  readonly verdicts = new Map<Probe, Verdict>();
  readonly tests: TestChoice;
  private readonly ways = new Map<Probe, Way>();
  /** Each with the verdict that it gets once confirmed. */
  private readonly suspects = new Map<Probe, Verdict>();
  private readonly lastOfLine: ReadonlySet<Probe | undefined>;
  private readonly session: Session;

  constructor(
    private readonly subjects: readonly Subject[],
    private readonly setup: SearchSetup,
  ) {
    this.session = setup.session;
    this.tests = new TestChoice(setup.session);
    this.lastOfLine = new Set(
      subjects.flatMap(({ whole, lines }) => [whole ?? undefined, ...lines.map((line) => line.at(-1))]),
    );
  }

  async run(): Promise<void> {
    const { crew } = this.setup;
    do {
      await this.runWarm();
      await this.sweep('fresh');
      if (this.waiting().length === 0 || !crew.hasTime()) await this.confirmSuspects();
    } while (this.waiting().length > 0 && crew.hasTime());
    await this.confirmSuspects();
  }

  /** Goes as far as it can with no fresh process. */
  async runWarm(): Promise<void> {
    const isWarm = (probe: Probe): boolean => this.wayOf(probe) !== 'fresh';
    while (this.waiting().some(isWarm) && this.setup.crew.hasTime()) {
      await this.sweep('warm');
      await this.sweep('reloading');
    }
  }

  /** The probes whose turn has come, and that have no verdict. */
  open(subject: Subject): Probe[] {
    const { whole, lines } = subject;
    const goesOn = (probe: Probe): boolean => {
      const verdict = this.verdicts.get(probe);
      return verdict !== undefined && !endsLine(verdict);
    };
    const next =
      whole && !goesOn(whole) ? [whole] : lines.flatMap((line) => line.find((probe) => !goesOn(probe)) ?? []);
    return next.filter((probe) => !this.verdicts.has(probe));
  }

  private waiting(subjects = this.subjects): Probe[] {
    return subjects.flatMap((subject) => this.open(subject)).filter((probe) => !this.suspects.has(probe));
  }

  private wayOf(probe: Probe): Way {
    return this.ways.get(probe) ?? 'warm';
  }

  /** Every line gets a turn before any gets another, so that a budget is shared among them. */
  private async sweep(way: Way): Promise<void> {
    const { crew } = this.setup;
    const due = (subject: Subject): Probe[] => this.waiting([subject]).filter((probe) => this.wayOf(probe) === way);
    const pathOf = (subject: Subject): string | undefined => due(subject)[0]?.path;
    const screen = (probe: Probe, bench: Bench): Promise<void> =>
      way === 'fresh' ? this.screenFresh(probe, bench) : this.screenWarm(probe, bench, way);
    while (this.subjects.some(pathOf) && crew.hasTime()) {
      const round = this.subjects.filter(pathOf);
      // A worker reloads one file, and has to start again for another.
      await crew.each(
        way === 'reloading' ? [...groupBy(round, pathOf).values()].flat() : round,
        async (subject, bench) => {
          for (const probe of due(subject)) if (crew.hasTime()) await screen(probe, bench);
        },
      );
    }
  }

  private async screenWarm(probe: Probe, bench: Bench, way: Way): Promise<void> {
    const { sightings } = this.session;
    const use = sightings?.useOf(probe);
    const likely = sightings?.loaded(probe.path) ? this.tests.likely(probe) : [];
    if (!use && this.setup.isUncovered(probe)) return this.settle(probe, UNRUN);
    if (sightings?.showsUnrun(probe) && likely.length === 0) {
      if (sightings.seesAllOf(probe.path)) return this.settle(probe, UNRUN);
      return void this.suspects.set(probe, { ...UNRUN, applied: true });
    }
    const isOnlyInTests = use && !use.shared && !probe.atLoad && use.tests.length > 0;
    if (isOnlyInTests && this.tests.covering(probe).length === 0) return this.settle(probe, ONLY_FAILING);
    if (likely.length === 0) return void this.ways.set(probe, 'fresh');
    if (way === 'warm' && probe.atLoad) return void this.ways.set(probe, 'reloading');
    const verdict = await tryWarm(this.session, bench, probe, likely, way === 'reloading');
    if (!verdict) this.ways.set(probe, way === 'warm' ? 'reloading' : 'fresh');
    else if (verdict.outcome === 'survived') this.suspects.set(probe, SURVIVED);
    else this.settle(probe, verdict);
  }

  private async screenFresh(probe: Probe, bench: Bench): Promise<void> {
    const { session } = this;
    const likely = this.tests.likely(probe);
    if (likely.length === 0) {
      const doubt = await this.unlessIsolated(probe, bench);
      return this.settle(probe, doubt ?? (await tryFresh(session, bench, [probe], null)));
    }
    const targets = session.isWholeSuite(likely) ? null : likely;
    const verdict = await tryFresh(session, bench, [probe], targets);
    if (isCaught(verdict) || verdict.outcome === 'unviable') return this.settle(probe, verdict);
    const allRan =
      likely.every((test) => session.isReliable(test)) && session.includes(likely, this.tests.witnesses([probe]));
    if (targets && !(allRan && verdict.outcome === 'survived')) return void this.suspects.set(probe, SURVIVED);
    this.settle(probe, (await this.unlessIsolated(probe, bench)) ?? verdict);
  }

  private async confirmSuspects(): Promise<void> {
    const { session } = this;
    const { crew } = this.setup;
    await crew.each([...this.suspects.keys()], async (probe, bench) => {
      const doubt = await this.unlessIsolated(probe, bench);
      if (doubt) this.settle(probe, doubt);
    });
    const batches = batchesOf([...this.suspects.keys()]);
    await crew.each(batches, (batch, bench) =>
      confirm(batch, {
        attempt: async (probes, targets) => {
          const witnesses = targets ?? this.tests.witnesses(probes);
          const verdict = await tryFresh(session, bench, probes, witnesses);
          const needsSuite =
            !targets && verdict.outcome === 'survived' && witnesses?.some((test) => !session.isReliable(test));
          return needsSuite ? tryFresh(session, bench, probes, null) : verdict;
        },
        settle: (probe, verdict) =>
          this.settle(probe, verdict.outcome === 'survived' ? (this.suspects.get(probe) ?? verdict) : verdict),
      }),
    );
  }

  /** Null where the tests are proven to run the file's scratch copy. */
  private async unlessIsolated(probe: Probe, bench: Bench): Promise<Verdict | null> {
    const likely = this.tests.likely(probe);
    const narrower = likely.length > 0 && !this.session.isWholeSuite(likely);
    const isolation = await isolationOf(this.session, bench, probe.path, narrower ? likely : null);
    if (isolation.state === 'proven') return null;
    return isolation.state === 'unloaded'
      ? UNLOADED
      : { outcome: 'inconclusive', reason: isolation.reason, fundamental: true };
  }

  private settle(probe: Probe, verdict: Verdict): void {
    this.suspects.delete(probe);
    this.verdicts.set(probe, verdict);
    for (const test of targetsOf(verdict.killer ? [verdict.killer] : [])) this.tests.noteKill(probe, test);
    this.setup.onVerdict(probe, verdict, endsLine(verdict) || this.lastOfLine.has(probe));
  }
}

function endsLine({ outcome }: Verdict): boolean {
  return outcome === 'survived' || outcome === 'inconclusive';
}
