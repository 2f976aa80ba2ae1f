import { type Edits, NO_EDITS, type ScratchTree } from '../execution/scratch/tree.js';
import type { TestCommand, TestRun } from '../execution/test-command.js';
import type { Change } from '../model/change.js';
import type { Definition } from '../model/facts.js';
import type { Steering } from '../runners/steering/command-line.js';
import { nameOf, type TestOutcome, type TestTarget } from '../runners/steering/driver.js';
import { outcomesByTest } from './baseline.js';
import { passed, ranNoTests } from './verdict.js';

const TIMEOUT_FACTOR = 3;
const TIMEOUT_EXTRA_SECONDS = 5;

/** What the jobs share once the baseline has passed. */
export class Session {
  /** What the baseline says of a test. */
  readonly outcomesOf: (test: Definition) => readonly TestOutcome[];
  private readonly answers = new Map<string, Promise<unknown>>();

  constructor(
    readonly change: Change,
    readonly command: TestCommand,
    readonly baseline: TestRun,
    private readonly signal: AbortSignal,
  ) {
    this.outcomesOf = outcomesByTest(baseline, change.head);
  }

  get steered(): boolean {
    return this.command.invocation !== null;
  }

  run(tree: ScratchTree, edits: Edits, steering: Steering): Promise<TestRun> {
    const timeoutSeconds = TIMEOUT_FACTOR * this.baseline.seconds + TIMEOUT_EXTRA_SECONDS;
    return tree.withEdits(edits, () => this.command.run(tree, steering, { signal: this.signal, timeoutSeconds }));
  }

  /** Those of the tests that the whole command runs, under the runner's names for them. */
  targetsFor(tests: readonly Definition[]): TestTarget[] {
    const targets = tests.flatMap((test) =>
      this.outcomesOf(test)
        .filter(({ status }) => status === 'passed')
        .map(({ titles }) => ({ file: test.path, titles })),
    );
    return [...new Map(targets.map((target) => [nameOf(target), target])).values()];
  }

  /** Whether the runner would run every test of the baseline for these. */
  isWholeSuite(targets: readonly TestTarget[]): boolean {
    const byFile = this.command.invocation?.driver.selectsFiles;
    const name = (test: TestTarget | TestOutcome): string | null => (byFile ? test.file : nameOf(test));
    const selected = new Set(targets.map(name));
    return this.baseline.outcomes.every((outcome) => outcome.status === 'skipped' || selected.has(name(outcome)));
  }

  /** A test may pass only after others, and then its failure in a selection would mean nothing. */
  passesAlone(tree: ScratchTree, targets: readonly TestTarget[]): Promise<boolean> {
    return this.once(`alone:${targets.map(nameOf).join('\n')}`, async () => {
      const run = await this.run(tree, NO_EDITS, { targets, stopAtFirstFailure: true });
      return passed(run) && !ranNoTests(run, true);
    });
  }

  /** The first job to ask a question answers it in its own tree, and the others wait for that answer. */
  once<Answer>(question: string, find: () => Promise<Answer>): Promise<Answer> {
    if (!this.answers.has(question)) this.answers.set(question, find());
    return this.answers.get(question) as Promise<Answer>;
  }
}
