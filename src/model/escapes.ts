import type { Definition } from './facts.js';
import type { Tree } from './repository.js';

export type EscapeKind =
  /** A runtime, a framework or a library calls it: for its decorator, its place, its base class or its name. */
  | 'called-from-outside'
  /** A runner executes an example in its documentation. */
  | 'example'
  /** A setting or a string names it or its module. */
  | 'named-in-text'
  /** Code chooses it by a name that it computes. The lowering emits these as `lookup` and `load`. */
  | 'computed-name'
  /** Its object or module is handed to code that is not followed. */
  | 'handed-over'
  /** A test starts a process, which may run anything. The lowering emits these as `spawn`. */
  | 'process';

/** A way in which code may run although no reference leads to it. Reach through one is `unknown`. */
export interface Escape {
  readonly kind: EscapeKind;
  /** For the report, such as `app.yml names charge`. */
  readonly reason: string;
}

export type Tier = 'test' | 'code';

/** The repository's files in the language of `near`, none of which needs to be parsed. */
export interface Sources {
  readonly tree: Tree;
  files(near: string, tier: Tier): readonly string[];
  mentioning(word: string, near: string, tier: Tier): Iterable<string>;
  /** False where no test can get a production file to run, so that what its strings name does not count. */
  mayRun?(path: string): boolean;
}

/** The escapes that only a language knows of, beyond its traits and its `lookup`, `load` and `spawn` operations. */
export interface EscapeFinder {
  /** Asked of every definition on a search's way, so it has to be cheap. */
  toDefinition?(definition: Definition, sources: Sources): Escape | null;
  /** To a top-level definition, through its module. Asked only when no test was found. */
  throughModule?(definition: Definition, sources: Sources): Escape | null;
  /** To all that a module holds, since code loads it without naming it. Asked only when no test was found. */
  toModule?(path: string, sources: Sources): Escape | null;
  /** The file that may pass on all of this one's names, so that it escapes with that. */
  reexporterOf?(path: string): string;
}
