import { setMaxListeners } from 'node:events';
import { withScratchTrees } from '../execution/scratch/area.js';
import type { ScratchTree } from '../execution/scratch/tree.js';
import type { TestCommand } from '../execution/test-command.js';
import type { DeepOptions } from '../model/options.js';
import type { Comparison } from '../model/repository.js';
import { Bench, type Equipment } from './bench.js';
import type { Probe } from './plan/probe.js';

const BUDGET_SPENT = Symbol('the time budget is spent');
const LONGEST_BUDGET_SECONDS = 2_000_000;
const DEFAULT_BUDGET = { seconds: 120, baselines: 5 };
/** Left of a given budget, for the run that confirms the survivors. */
const RESERVED_BASELINES = 1.5;

/** The jobs, each with a bench of its own, and the time that they have. */
export class Crew {
  private readonly benches: Bench[] = [];
  private expected: readonly Probe[] = [];
  private lastStart = Infinity;

  constructor(
    private readonly makeTree: () => Promise<ScratchTree>,
    private readonly equipment: Equipment,
    private readonly deep: DeepOptions,
    private readonly abort: (reason: unknown) => void,
  ) {}

  async bench(index = 0): Promise<Bench> {
    if (!this.benches[index]) {
      this.benches[index] = new Bench(await this.makeTree(), this.equipment);
      this.benches[index].expect(this.expected);
    }
    return this.benches[index];
  }

  expect(probes: readonly Probe[]): void {
    this.expected = probes;
    for (const bench of this.benches) bench?.expect(probes);
  }

  /** Sets the time after which no probe is started. A budget that the user gave also stops what is running. */
  startClock(baselineSeconds: number, givenEnd: number): void {
    const now = performance.now();
    if (this.deep.timeBudgetSeconds !== null) {
      this.lastStart = givenEnd - Math.min(RESERVED_BASELINES * baselineSeconds * 1000, (givenEnd - now) / 3);
    } else if (this.deep.maxProbes === null) {
      this.lastStart = now + Math.max(DEFAULT_BUDGET.seconds, DEFAULT_BUDGET.baselines * baselineSeconds) * 1000;
    }
  }

  hasTime(): boolean {
    return performance.now() < this.lastStart;
  }

  /** Shares the items among the jobs. */
  async each<Item>(items: readonly Item[], work: (item: Item, bench: Bench) => Promise<void>): Promise<void> {
    const queue = items.values();
    const job = async (index: number): Promise<void> => {
      const bench = await this.bench(index);
      for (const item of queue) await work(item, bench);
    };
    // Every job has to have stopped before the trees go.
    const count = Math.min(this.deep.jobs, items.length);
    await Promise.all(Array.from({ length: count }, (_, index) => job(index).catch(this.abort)));
    this.equipment.signal.throwIfAborted();
  }

  async rest(): Promise<void> {
    await Promise.allSettled(this.benches.map((bench) => bench.rest()));
  }
}

/** When a budget that the user gave ends. It counts from the start of the call, as a job's time limit does. */
export function endOfBudget({ host }: Comparison, { timeBudgetSeconds }: DeepOptions): number {
  return host.startedAt + Math.min(timeBudgetSeconds ?? Infinity, LONGEST_BUDGET_SECONDS) * 1000;
}

/** Does the work until it ends or the user's budget does, and leaves no tree or process behind. */
export async function withCrew(
  comparison: Comparison,
  command: TestCommand,
  deep: DeepOptions,
  work: (crew: Crew) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const { host, head } = comparison;
  const { signal } = controller;
  const cancel = (): void => controller.abort(host.signal.reason);
  // Each job listens to it.
  setMaxListeners(0, signal);
  const startWorker = (await command.invocation?.driver.loadWorker?.()) ?? null;
  const left = endOfBudget(comparison, deep) - performance.now();
  const timer = setTimeout(() => controller.abort(BUDGET_SPENT), Math.max(left, 0));
  try {
    host.signal.throwIfAborted();
    host.signal.addEventListener('abort', cancel);
    await withScratchTrees(comparison, signal, async (makeTree) => {
      const crew = new Crew(makeTree, { command, head, signal, startWorker }, deep, (error) => controller.abort(error));
      await work(crew).finally(() => crew.rest());
    });
  } catch (error) {
    if (error !== BUDGET_SPENT) throw error;
  } finally {
    clearTimeout(timer);
    host.signal.removeEventListener('abort', cancel);
  }
}
