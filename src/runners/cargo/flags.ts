import type { Cited } from '../settings/model.js';
import type { Side } from '../settings/side.js';
import { type Arguments, readArguments } from '../shell/options.js';

const CARGO_TAKES_VALUE =
  /^(-[pFjEPZ]|--(package|exclude|features|test|bin|example|bench|jobs|profile|cargo-profile|target|target-dir|manifest-path|color|config|config-file|message-format|filterset|filter-expr|partition|retries|run-ignored|test-threads|build-jobs|no-tests|(final-)?status-level|(failure|success)-output|max-fail|archive-file))$/;
const HARNESS_TAKES_VALUE = /^(-Z|--(skip|test-threads|color|format|logfile))$/;

export interface Flags {
  readonly cargo: Arguments;
  /** What follows `--` goes to each test program. */
  readonly harness: Arguments;
}

/** One command, and what it is read against. */
export interface Command extends Flags {
  readonly place: Cited;
  readonly cwd: string;
  readonly isNextest: boolean;
  readonly side: Side;
}

/** The arguments of `cargo test` or `cargo nextest run`. */
export function readFlags(args: readonly string[]): Flags {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return {
    cargo: readArguments(args.slice(0, end), CARGO_TAKES_VALUE),
    harness: readArguments(args.slice(end + 1), HARNESS_TAKES_VALUE),
  };
}

export const hasFlag = ({ options }: Arguments, ...names: string[]): boolean =>
  options.some(({ name }) => names.includes(name));
