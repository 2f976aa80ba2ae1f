import type { Edits, ScratchTree } from '../execution/scratch/tree.js';
import type { TestCommand, TestRun } from '../execution/test-command.js';
import { workbenchOf } from '../execution/workbench.js';
import { distinct } from '../model/collections.js';
import type { Tree } from '../model/repository.js';
import type { Steering } from '../runners/steering/command-line.js';
import type { TestTarget } from '../runners/steering/driver.js';
import type {
  Mutant,
  Observation,
  StartWorker,
  WarmConditions,
  WarmResult,
  Worker,
} from '../runners/steering/worker.js';
import type { Probe } from './plan/probe.js';

export interface Equipment {
  readonly command: TestCommand;
  readonly head: Tree;
  readonly signal: AbortSignal;
  /** Null for a runner that can be neither watched nor kept warm. */
  readonly startWorker: StartWorker | null;
}

/**
 * One job's scratch tree, in which every run starts clean. A warm worker ends before a fresh process starts, since
 * the two would compete for the suite's ports and databases.
 */
export class Bench {
  private worker: Worker | null = null;
  private edited: readonly string[] = [];

  constructor(
    readonly tree: ScratchTree,
    private readonly equipment: Equipment,
  ) {}

  /** Names the probes that the next worker may be asked for. */
  expect(probes: readonly Probe[]): void {
    this.edited = distinct(probes.map(({ path }) => path));
  }

  /** Null where the runner cannot be watched. What the tests wrote stays until the next run. */
  async observe(watched: readonly string[], targets: readonly TestTarget[] | null): Promise<Observation | null> {
    await this.rest();
    this.tree.clean();
    this.worker = this.newWorker();
    const observation = (await this.worker?.observe(watched, targets ?? undefined)) ?? null;
    this.equipment.signal.throwIfAborted();
    return observation;
  }

  async runWarm(mutant: Mutant | null, tests: readonly TestTarget[], conditions: WarmConditions): Promise<WarmResult> {
    this.tree.clean();
    this.worker ??= this.newWorker();
    const result = await this.worker?.run?.(mutant, tests, conditions);
    this.equipment.signal.throwIfAborted();
    return result ?? { kind: 'fresh', reason: 'the runner cannot stay warm' };
  }

  async runFresh(edits: Edits, steering: Steering, timeoutSeconds?: number): Promise<TestRun> {
    const { command, signal } = this.equipment;
    await this.rest();
    this.tree.clean();
    return this.tree.withEdits(edits, () => command.run(this.tree, steering, { signal, timeoutSeconds }));
  }

  /** Whether a worker is up that can take a run. */
  get isWarm(): boolean {
    return this.worker?.run !== undefined;
  }

  /** Does the work on another version of the project, with workers of its own. */
  async within<Result>(edits: Edits, work: () => Promise<Result>): Promise<Result> {
    await this.rest();
    return this.tree.withEdits(edits, () => work().finally(() => this.rest()));
  }

  async rest(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.dispose();
  }

  private newWorker(): Worker | null {
    const { command, head, signal, startWorker } = this.equipment;
    return (command.invocation && startWorker?.(workbenchOf(command, this.tree, head, signal), this.edited)) || null;
  }
}
