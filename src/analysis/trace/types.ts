import type { Check, Expr, ExprOf, Marker } from '../../model/code.js';
import type { CaseTable, Definition } from '../../model/facts.js';
import type { CallSet } from './call-set.js';

/**
 * `maybe`: in a loop, a callback or a helper's branch. `conditional`: in a branch of the test, or after its early return.
 * `on-error`: in a handler. `provoked`: inside a block that expects a check to fail.
 * `floating`: the test does not wait for it. `uncalled`: in a function that nothing calls.
 */
export type Runs =
  'always' | 'maybe' | 'conditional' | 'on-error' | 'provoked' | 'swallowed' | 'floating' | 'uncalled' | 'never';

/** Whether a failure in code that runs like this is lost. */
export function isLost(runs: Runs): boolean {
  return runs === 'swallowed' || runs === 'floating' || runs === 'uncalled' || runs === 'never';
}

export interface TracedCall {
  /** As written in `scope`, which is the test or a helper that it calls. */
  readonly expr: ExprOf<'call'>;
  readonly scope: Definition;
  /** In the test. */
  readonly line: number;
  /** Among the test's calls and checks. */
  order: number;
  /** `wraps` is a use as a decorator or context manager. */
  use: 'value' | 'discarded' | 'wraps' | 'returned';
  /** It stands in a try block of the test whose handler ends the test or checks the error. */
  readonly handled: boolean;
}

export interface TracedCheck {
  /** In its one form, with each local variable replaced by its value. */
  readonly check: Check;
  /** As the source has it. */
  readonly written: Check;
  /** The line and source in the test: those of the call, for a helper's check. */
  readonly line: number;
  readonly text: string;
  readonly inHelper: boolean;
  readonly order: number;
  runs: Runs;
  /** The calls whose results it depends on. */
  results: CallSet;
  /** The calls that may have altered what it looks at. */
  readonly effects: CallSet;
  /** The loops over literal values that it stands in. */
  readonly loops: readonly CaseTable[];
  /** The collection for each of whose items it is made. */
  readonly eachOf: Expr | null;
  /** The condition of a branch with no other arm that it stands in, where both look at the same result. */
  readonly onlyIf: Expr | null;
  /** It is only a call that could not be followed, and that may check something. */
  readonly presumed: boolean;
  /** Its subject is what a mock, made in the test, was told to give. */
  readonly ofOwnMock: boolean;
}

/** What a test does, with its helpers followed. */
export interface Trace {
  readonly test: Definition;
  readonly calls: readonly TracedCall[];
  readonly checks: readonly TracedCheck[];
  /** Skips that the test calls for as it runs. */
  readonly markers: readonly Marker[];
  readonly loops: readonly CaseTable[];
  /** The variables that a callback or a loop assigns or calls a method of. */
  readonly setByCallbacks: ReadonlySet<string>;
  /** Whether the test waits anywhere for this expression of `TracedCheck.check`. */
  isAwaited(expr: Expr): boolean;
  /** The call behind an expression of `TracedCheck.check`. */
  callOf(expr: Expr): TracedCall | undefined;
  /** A call with each local variable replaced by its value. */
  exprOf(call: TracedCall): Expr | undefined;
}
