import { setMaxListeners } from 'node:events';
import { withScratchTrees } from '../execution/scratch/area.js';
import type { ScratchTree } from '../execution/scratch/tree.js';
import type { TestCommand } from '../execution/test-command.js';
import type { Change } from '../model/change.js';
import type { CheckOptions, DeepOptions } from '../model/options.js';
import { type Baseline, runBaseline } from './baseline.js';
import { Progress } from './progress.js';
import { Session } from './session.js';

/** Does one piece of work, keeps its result, and gives a line that says what came of it. */
export type Task = (session: Session, tree: ScratchTree) => Promise<string>;

const BUDGET_SPENT = Symbol('the time budget is spent');
const LONGEST_BUDGET_SECONDS = 2_000_000;

/**
 * Runs the baseline and then the tasks, each job in a scratch tree of its own, until the time budget is spent.
 * Gives null when the baseline did not finish.
 */
export async function runTasks(
  tasks: readonly Task[],
  { change, command, options }: { change: Change; command: TestCommand; options: CheckOptions },
  { jobs, timeBudgetSeconds }: DeepOptions,
): Promise<Baseline | null> {
  const controller = new AbortController();
  const { host } = change.comparison;
  const { signal } = controller;
  const cancel = (): void => controller.abort(host.signal.reason);
  // Each job listens to it.
  setMaxListeners(0, signal);
  const progress = new Progress(tasks.length, options);
  let baseline: Baseline | null = null;

  async function work(makeTree: () => Promise<ScratchTree>): Promise<void> {
    progress.start();
    const first = await makeTree();
    baseline = await runBaseline(command, first, signal);
    if (baseline.failure) return;
    progress.baselinePassed(baseline.run.seconds);
    const session = new Session(change, command, baseline.run, signal);
    const queue = tasks.values();
    const job = async (index: number): Promise<void> => {
      const tree = index === 0 ? first : await makeTree();
      for (const task of queue) progress.step(await task(session, tree));
    };
    // Every job has to have stopped before the trees go.
    const count = Math.min(jobs, tasks.length);
    await Promise.all(
      Array.from({ length: count }, (_, index) => job(index).catch((error) => controller.abort(error))),
    );
    signal.throwIfAborted();
  }

  // It counts from the start of the call, as a job's time limit does.
  const budget = Math.min(timeBudgetSeconds ?? Infinity, LONGEST_BUDGET_SECONDS);
  const left = host.startedAt + budget * 1000 - performance.now();
  const timer = setTimeout(() => controller.abort(BUDGET_SPENT), Math.max(left, 0));
  try {
    host.signal.throwIfAborted();
    host.signal.addEventListener('abort', cancel);
    await withScratchTrees(change.comparison, signal, work);
  } catch (error) {
    if (error !== BUDGET_SPENT) throw error;
  } finally {
    clearTimeout(timer);
    host.signal.removeEventListener('abort', cancel);
    progress.end();
  }
  return baseline;
}
