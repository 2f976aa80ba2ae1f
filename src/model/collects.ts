import type { Definition } from './facts.js';
import type { Tree } from './repository.js';

/** Whether a runner of the project in `tree`, the base's or the head's, looks for tests in a file. */
export type Collects = (subject: { readonly path: string }, tree: Tree) => boolean;

/** Why the body of a test does not run. */
export interface Exclusion {
  /** `skipped`: the runner finds it, and then has no case to run or passes it by. */
  readonly kind: 'uncollected' | 'unrun-body' | 'deselected' | 'skipped';
  /** Completes "because". */
  readonly reason: string;
  /** One sentence that says what would make it run. */
  readonly help: string;
  /** The test, its class, or the path of its file. */
  readonly at: Definition | string;
  /** It is how the project keeps such tests apart, so it counts only for a test that ran before. */
  readonly isCustom?: boolean;
}

/** Tests of the head that do not run for one reason, and either are new or ran on the base. */
export interface UnrunTests {
  readonly exclusion: Exclusion;
  readonly tests: readonly Definition[];
  readonly areNew: boolean;
}
