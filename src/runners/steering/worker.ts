import type { Steering } from './command-line.js';
import type { TestOutcome, TestTarget } from './driver.js';

/** Another version of one file, as with a mistake in it. The path is relative to the repository. */
export interface Mutant {
  readonly path: string;
  readonly content: Buffer;
}

export interface CommandResult {
  /** Null when a signal or the time limit ended it. */
  readonly status: number | null;
  readonly timedOut: boolean;
  readonly seconds: number;
  readonly output: string;
  readonly outcomes: readonly TestOutcome[];
}

/** The scratch tree and the user's command, as a worker may use them. */
export interface Workbench {
  /** Absolute: the tree, a folder for files that are no part of it, and the copied `inside` files. */
  readonly folders: { readonly dir: string; readonly temp: string; readonly support: string };
  /** What the command inherits. */
  readonly env: NodeJS.ProcessEnv;
  /** The head's text of a file. */
  text(path: string): string | undefined;
  /** The edits are in the tree for the time of `work`. */
  withEdits<Result>(edits: ReadonlyMap<string, Buffer>, work: () => Promise<Result>): Promise<Result>;
  /** Keeps the files that were added so far from being cleaned away, until the returned function is called. */
  spareAdded(): () => void;
  /** Runs the command to its end, or until the signal stops it. The edits are in the tree for that time. */
  run(request: {
    readonly steering: Steering;
    readonly edits?: ReadonlyMap<string, Buffer>;
    readonly env?: Readonly<Record<string, string>>;
    readonly signal?: AbortSignal;
    readonly timeoutSeconds?: number;
  }): Promise<CommandResult>;
}

/** Who ran one line. */
export interface LineUse {
  readonly tests: readonly TestTarget[];
  /** It also ran outside any one test, as a module loaded or in a wider fixture, so any test may depend on it. */
  readonly shared: boolean;
}

/** What the unmodified tests did. */
export interface Observation {
  readonly run: CommandResult;
  /**
   * For each watched file that could be observed, every line at which a statement starts. One that nothing ran has no
   * tests and is not shared. A file that is absent here is unknown, never uncovered.
   */
  readonly lines: ReadonlyMap<string, ReadonlyMap<number, LineUse>>;
  /** The tests that may run code unseen, as in a process of their own. */
  readonly opaqueTests: readonly TestTarget[];
  /** Each test file had modules of its own, so that it ran for itself all the code that it depends on. */
  readonly isolatesFiles?: boolean;
}

export interface WarmConditions {
  readonly timeoutSeconds: number;
  /** A file that has to be loaded anew, for an edit that takes effect as it loads. Runs for one file best come in a row. */
  readonly reloading?: string;
}

/** The run stops at the first failure. `fresh` means that only a new process can tell, and says why. */
export type WarmResult =
  | { readonly kind: 'ran'; readonly outcomes: readonly TestOutcome[] }
  | { readonly kind: 'timed-out' }
  /** The file compiles only without the edit. */
  | { readonly kind: 'unviable' }
  | { readonly kind: 'fresh'; readonly reason: string };

/** A runner at work in one scratch tree. It serves one call at a time. */
export interface Worker {
  /** Runs the tests, all of them by default, and watches these files. */
  observe(watched: readonly string[], targets?: readonly TestTarget[]): Promise<Observation>;
  /**
   * Runs the tests in this order, with the mutant or with none, and without collecting them again. Nothing of one
   * call may reach the next, in memory. Absent where the runner cannot stay warm.
   */
  run?(mutant: Mutant | null, tests: readonly TestTarget[], conditions: WarmConditions): Promise<WarmResult>;
  /** Ends its processes and takes its edits out of the tree. */
  dispose(): Promise<void>;
}

/** `edited` are all the files of which `run` may be given a mutant. */
export type StartWorker = (workbench: Workbench, edited: readonly string[]) => Worker;
