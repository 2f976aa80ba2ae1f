import type { Mock, Span } from './code.js';
import type { BehaviourKind, Definition, FileFacts } from './facts.js';
import type { Language } from './language.js';
import type { Comparison, FileDiff, Tree } from './repository.js';

export type FileClass = 'production' | 'test' | 'other';

/** One side of the change, with its facts made on demand. */
export interface Project {
  readonly tree: Tree;
  classOf(path: string): FileClass;
  /** The class of its file, but `test` for test code that stands in a production file. */
  roleOf(definition: Definition): FileClass;
  /** Whether it is a test file, or a production file that may hold test code. */
  holdsTestCode(path: string): boolean;
  /** Whether a test runner, or the configuration, looks for tests in this file. */
  collects(path: string): boolean;
  /** Loads the parsers of these files. Those of the changed files are loaded already. */
  loadLanguages(paths: readonly string[]): Promise<void>;
  languageOf(path: string): Language | undefined;
  /** Undefined when the file is absent or no loaded language reads it. */
  facts(path: string): FileFacts | undefined;
  testsIn(path: string): readonly Definition[];
}

/** A part of a production file whose behaviour differs from the base. */
export interface BehaviourChange {
  /** Null in a language with no parser, and for a name that is bound to other code. */
  readonly definition: Definition | null;
  readonly before: Definition | null;
  /** What to call it in a message. */
  readonly label: string;
  /** Sorted lines of the head that are new or altered. Empty where code was only removed. */
  readonly lines: readonly number[];
  /** The first of `lines`, or the line nearest to a removal. */
  readonly line: number;
  /** Statements added, altered or removed; lines, in a language with no parser. */
  readonly size: number;
  readonly kinds: readonly BehaviourKind[];
  /** Only logging, metrics, timing, the wording of a message or a framework's settings changed. */
  readonly incidental: boolean;
}

export interface ChangedFile extends FileDiff {
  readonly class: FileClass;
  /** Whether its syntax was understood on both sides. */
  readonly analysed: boolean;
  /** Why not. */
  readonly reason: string | null;
  /** Its language has a parser, and the file could not be parsed or is too large. */
  readonly unreadable: boolean;
  /** The name of its language, where that has no parser and more than comments and layout changed. */
  readonly unparsedLanguage: string | null;
  /** It is left out as a generator's output. */
  readonly generated: boolean;
  readonly behaviour: readonly BehaviourChange[];
  /** The head's statements around the lines in `behaviour`, so that a continuation line finds its first. */
  readonly statements: readonly Span[];
}

/** A function of the head whose behaviour changed. */
export interface ChangeUnit extends BehaviourChange {
  /** Such as `shop/cart.py::Cart.total`. */
  readonly id: string;
  readonly path: string;
  readonly symbol: string;
  readonly definition: Definition;
}

/** A test of the head that is new, or whose code, cases or markers changed. Moving or renaming is no change. */
export interface TouchedTest {
  readonly test: Definition;
  /** The same test in the base. */
  readonly before: Definition | null;
}

export type RelationReason =
  'direct_call' | 'call_path' | 'import' | 'mock_target' | 'test_name' | 'configured_mapping';

export interface RelatedTest {
  readonly test: Definition;
  /** Strongest first. */
  readonly reasons: readonly RelationReason[];
  /** The symbols from the test to the function, where it reaches it. */
  readonly path: readonly string[];
}

export type Reach =
  | { readonly state: 'reached'; readonly test: Definition; readonly path: readonly string[] }
  | { readonly state: 'not-reached' }
  | { readonly state: 'unknown'; readonly reason: string };

/** What becomes of a changed function's result in one test that calls it. */
export interface ResultFlow {
  readonly test: Definition;
  readonly callLines: readonly number[];
  readonly checkLines: readonly number[];
  /** Null when it cannot be told. */
  readonly constrained: boolean | null;
  readonly reason: string;
}

export interface MockUse {
  readonly test: Definition;
  readonly mock: Mock;
  /** The file that sets the mock up. */
  readonly path: string;
}

/** The static evidence for one changed function. */
export interface UnitEvidence {
  readonly reach: Reach;
  /** Ranked, best first. */
  readonly related: readonly RelatedTest[];
  readonly flows: readonly ResultFlow[];
  /** Mocks that replace the function itself. */
  readonly mocks: readonly MockUse[];
}

/** Every test that may run some code. */
export interface Dependents {
  /** `certain` is false where a step of the path could not be resolved. */
  readonly tests: readonly { readonly test: Definition; readonly path: readonly string[]; readonly certain: boolean }[];
  /** Why any other test may run it too; null when the list is complete. */
  readonly open: string | null;
}

export interface Change {
  readonly comparison: Comparison;
  readonly base: Project;
  readonly head: Project;
  readonly files: readonly ChangedFile[];
  readonly units: readonly ChangeUnit[];
  readonly touchedTests: readonly TouchedTest[];
  /** Searches until the answer is known, within a bound. */
  evidenceFor(unit: ChangeUnit): UnitEvidence;
  /** Searches to the end. For a definition of the head, in production or test code. */
  dependentsOf(definition: Definition): Dependents;
  /** The tests that load a file of the head, directly or through other modules. */
  importersOf(path: string): Dependents;
}
