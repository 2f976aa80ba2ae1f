import type { Edits } from '../execution/scratch/tree.js';
import type { TestCommand, TestRun } from '../execution/test-command.js';
import type { Change } from '../model/change.js';
import type { Definition } from '../model/facts.js';
import type { Steering } from '../runners/steering/command-line.js';
import { hasFailed, nameOf, type TestOutcome, type TestTarget } from '../runners/steering/driver.js';
import type { Baseline } from './baseline.js';
import type { Bench } from './bench.js';
import { outcomesByTest, targetsOf } from './outcomes.js';
import { Sightings } from './sightings.js';
import { passed } from './verdict.js';

const TIMEOUT_FACTOR = 3;
const TIMEOUT_EXTRA_SECONDS = 5;
const NEGLIGIBLE_SHARE = 0.2;

/** What the jobs share about one version of the tests, once its baseline has run. */
export class Session {
  readonly baseline: TestRun;
  readonly sightings: Sightings | null;
  /** What the baseline says of a test. */
  readonly outcomesOf: (test: Definition) => readonly TestOutcome[];
  /** The names of the tests that fail with no edit, at times or always. Their failure shows nothing. */
  readonly setAside: Set<string>;
  /** The names of those that fail with no edit when only a part of the suite runs. */
  readonly needCompany = new Set<string>();
  /** The names of those that have passed twice in a row with no edit. */
  readonly steady = new Set<string>();
  private readonly scope: Baseline['scope'];
  private readonly seconds = new Map<string, number>();
  private readonly answers = new Map<string, Promise<unknown>>();

  constructor(
    readonly change: Change,
    readonly command: TestCommand,
    { run, observation, scope }: Omit<Baseline, 'failure'>,
    readonly builtCopiesOf: (path: string) => readonly string[],
  ) {
    this.baseline = run;
    this.scope = scope;
    this.outcomesOf = outcomesByTest(run, change.head);
    this.setAside = new Set(run.outcomes.filter(hasFailed).map(nameOf));
    const mayBeBuilt = (path: string): boolean => this.hasSteps || builtCopiesOf(path).length > 0;
    this.sightings = observation && new Sightings(observation, change, mayBeBuilt);
    for (const outcome of run.outcomes) {
      this.seconds.set(nameOf(outcome), (this.seconds.get(nameOf(outcome)) ?? 0) + (outcome.seconds ?? Infinity));
    }
  }

  get steered(): boolean {
    return this.command.invocation !== null;
  }

  /** Another program, such as a build, runs before the runner. */
  get hasSteps(): boolean {
    return this.command.invocation?.hasSteps ?? false;
  }

  /** In the baseline. Infinite where the runner does not say. */
  secondsOf(test: TestTarget): number {
    return this.seconds.get(nameOf(test)) ?? Infinity;
  }

  /** Starting the runner is most of a run, as with Maven, so a run of all tests costs little more than a run of one. */
  get isMostlyStartUp(): boolean {
    const inTests = [...this.seconds.values()].reduce((sum, seconds) => sum + seconds, 0);
    return inTests < this.baseline.seconds * NEGLIGIBLE_SHARE;
  }

  /** For a fresh process, or for these tests in a warm one. */
  timeLimit(tests?: readonly TestTarget[]): number {
    const own = tests?.reduce((sum, test) => sum + this.secondsOf(test), 0) ?? Infinity;
    return TIMEOUT_FACTOR * Math.min(own, this.baseline.seconds) + TIMEOUT_EXTRA_SECONDS;
  }

  runFresh(bench: Bench, edits: Edits, steering: Steering): Promise<TestRun> {
    // A test that is set aside must not end the run.
    const stopAtFirstFailure = steering.stopAtFirstFailure && this.setAside.size === 0;
    const targets = steering.targets ?? this.scope;
    return bench.runFresh(edits, { ...steering, targets, stopAtFirstFailure }, this.timeLimit());
  }

  /** Whether a run passed, but for the tests that are set aside. */
  holds(run: TestRun): boolean {
    const failures = run.outcomes.filter(hasFailed);
    const onlyKnown = failures.length > 0 && failures.every((failure) => this.setAside.has(nameOf(failure)));
    return passed(run) || (onlyKnown && !run.timedOut && run.outcomes.some(({ status }) => status === 'passed'));
  }

  /** Whether a test can stand in a selection. */
  isReliable(test: TestTarget | TestOutcome): boolean {
    return !this.setAside.has(nameOf(test)) && !this.needCompany.has(nameOf(test));
  }

  /** Those of the tests that the whole command runs, under the runner's names for them. */
  targetsFor(tests: readonly Definition[]): TestTarget[] {
    return targetsOf(tests.flatMap(this.outcomesOf).filter(({ status }) => status === 'passed'));
  }

  /** Whether a fresh process would run all of `others` for these targets. Null is the whole suite. */
  includes(targets: readonly TestTarget[], others: readonly TestTarget[] | null): boolean {
    const byFile = this.command.invocation?.driver.selectsFiles;
    const name = (test: TestTarget | TestOutcome): string | null => (byFile ? test.file : nameOf(test));
    const selected = new Set(targets.map(name));
    const wanted = others ?? this.baseline.outcomes.filter(({ status }) => status !== 'skipped');
    return wanted.every((test) => selected.has(name(test)));
  }

  isWholeSuite(targets: readonly TestTarget[]): boolean {
    return this.includes(targets, null);
  }

  /** The first job to ask a question answers it in its own tree, and the others wait for that answer. */
  once<Answer>(question: string, find: () => Promise<Answer>): Promise<Answer> {
    if (!this.answers.has(question)) this.answers.set(question, find());
    return this.answers.get(question) as Promise<Answer>;
  }
}
