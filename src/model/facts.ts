import type { Expr, Marker, Parameter, Span, Steps } from './code.js';

export type DefinitionKind =
  /** A function, method or accessor, however it is written. Functions nested in it are part of it. */
  | 'function'
  /** A class, or a named object that holds methods. */
  | 'class'
  /** One name that a module, class or suite binds to a value. */
  | 'variable'
  /** Any other statement that runs when its module, class or suite loads. */
  | 'code'
  /** A group of tests whose members see each other by plain name. */
  | 'suite'
  | 'test';

/** A named part of a file. The outline is cheap; `detail` and `statements` parse on first use. */
export interface Definition extends Span {
  readonly kind: DefinitionKind;
  readonly path: string;
  /** The title, for a test or suite that has one. Empty for `code`. */
  readonly name: string;
  readonly owner: Definition | null;
  /** The line of its name; `line` starts at the first decorator. */
  readonly nameLine: number;
  /** Offsets into the file's text, decorators and members included. */
  readonly start: number;
  readonly end: number;
  /** Its own source: for a class or suite, the header alone. Equal text means no change. */
  readonly text: string;
  /** Test code inside a production file, as are all its members. Ask `Project.roleOf`. */
  readonly testCode?: boolean;
  /**
   * A `class` that only adds members and bases to the type of its name, which is declared elsewhere: an `impl` block,
   * or the owner that a language makes up for a method with a receiver.
   */
  readonly extension?: boolean;
  /** The code inside this `class` sees its members, inherited ones too, by plain name. */
  readonly opensScope?: boolean;
  /** Tells overloads of one name apart, such as `(int, String)`. */
  readonly signature?: string;
  readonly detail: () => Detail;
  readonly statements: () => readonly Statement[];
}

export type Trait =
  /** Runs when its class is instantiated. */
  | 'constructor'
  /** Called by the language on an instance, with no use of its name. */
  | 'special'
  /** Runs when its name is read or written. */
  | 'property'
  /** Abstract, an overload, or part of a protocol: it has no behaviour, and needs none. */
  | 'declaration'
  /** Its body does nothing, or only says that it is not implemented. */
  | 'stub'
  /** Has a decorator that may hand it to a framework. Known wrappers, such as caches, do not count. */
  | 'registered'
  /** Called by a runtime or framework for its name or place, such as a script's main block or a page's export. */
  | 'entry'
  /** An `entry` that runs only when its file is started as a script. */
  | 'main-guard'
  /** An interface that every type with its methods implements, without saying so. */
  | 'structural'
  /** Declared so that no code outside its module or class can name it. */
  | 'private'
  /** Given to the tests that ask for it by name. */
  | 'fixture'
  /** Runs around every test of its owner, or of its file and of the files for which that is ambient. */
  | 'hook'
  /** A test that is there to show how code is used, and need check nothing. */
  | 'example'
  /** A test, or its class, that the runner passes over unless another class inherits it. */
  | 'uncollected'
  /** A test that replaces an earlier one of the same name and owner, so that the earlier never runs. */
  | 'shadows'
  /** A test that its suite declares only after it has waited for something. */
  | 'declared-late'
  | 'async';

export interface Detail {
  readonly traits: ReadonlySet<Trait>;
  readonly parameters: readonly Parameter[];
  /** Those that are no marker, table or mock. A decorator that mocks is a first step of the body. */
  readonly decorators: readonly Expr[];
  /** The settings that a test or suite is declared with, such as its tags. */
  readonly options?: Expr;
  readonly bases: readonly Expr[];
  /** The named types of a function's result or of a variable, from its annotation. */
  readonly types: readonly Expr[];
  /** A variable has one `assign`; a class or suite has only the mocks that apply to all its tests. */
  readonly body: Steps;
  /** Its own, without those of its owners. For a variable, those that it puts on what it decorates. */
  readonly markers: readonly Marker[];
  /** Stacked tables multiply. */
  readonly tables: readonly CaseTable[];
  /** The fixtures that a test, fixture or class asks for, by parameter or otherwise. */
  readonly fixtures: readonly string[];
  /** A fixture's name, where it differs from the function's. */
  readonly provides?: string;
  /** Why this part could not be parsed. */
  readonly problem?: string;
}

/** The cases of a parametrized test or suite. */
export interface CaseTable extends Span {
  readonly names: readonly string[];
  /** Null when the cases are computed. */
  readonly rows: readonly CaseRow[] | null;
  /** The expression that holds or computes the rows. */
  readonly source: Expr;
}

export interface CaseRow extends Span {
  /** One for each of the table's names. */
  readonly values: readonly Expr[];
  readonly markers: readonly Marker[];
}

export type BehaviourKind = 'branch' | 'condition' | 'return' | 'exception' | 'call' | 'state';

/**
 * One simple statement, or the header of a compound one or of a definition, in source order.
 * Comments, docstrings, imports, version numbers and all that concerns types alone have none.
 */
export interface Statement extends Span {
  /** Blocks between it and its definition's header, which has depth 0. */
  readonly depth: number;
  /** Equal exactly when the syntax trees are, less formatting and types. Nested blocks are left out. */
  readonly shape: string;
  /** The shape without what only styles or documents it, where that may differ. */
  readonly plainShape?: string;
  readonly kinds: readonly BehaviourKind[];
  /** Logging, metrics or timing alone. */
  readonly incidental: boolean;
}

/** Imports inside functions are listed with the rest, so a name may have several. */
export interface Import {
  /** The name that it binds; `*` for all of the module's names; null when it only loads the module. */
  readonly local: string | null;
  readonly module: string;
  /** The name in that module; null for the module itself. */
  readonly name: string | null;
  /** A member of the type in `name`, for a static import; `*` with a `local` of `*` for all of them. */
  readonly member?: string;
  /** The lines of the inner module or function that it is confined to. There it hides the file's own names. */
  readonly scope?: Span;
  readonly line: number;
}

export type Export =
  | { readonly kind: 'local'; readonly exported: string; readonly local: string }
  /** `exported` is `*` for all of the module's names; `name` is null for the module itself. */
  | { readonly kind: 'from'; readonly exported: string; readonly module: string; readonly name: string | null };

/** The name under which a module exports itself as one value. */
export const DEFAULT_EXPORT = 'default';

export interface Comment extends Span {
  /** Without the comment marks. */
  readonly text: string;
}

export interface FileFacts {
  readonly path: string;
  readonly text: string;
  /** Why the file as a whole could not be parsed. It then has no definitions. */
  readonly problem: string | null;
  /** All of them, members included, in source order. */
  readonly definitions: readonly Definition[];
  /** Without those for types alone. */
  readonly imports: () => readonly Import[];
  /** Null where every top-level name, imported ones too, is visible to other modules. */
  readonly exports: () => readonly Export[] | null;
  /** Markers that apply to every test of the file. */
  readonly markers: () => readonly Marker[];
  readonly comments: () => readonly Comment[];
}

/** The names from the outermost owner down to the definition. */
export function namePath(definition: Definition): string[] {
  return [...(definition.owner ? namePath(definition.owner) : []), definition.name];
}

/** Such as `Cart.total`. */
export function symbolOf(definition: Definition): string {
  return namePath(definition).filter(Boolean).join('.');
}

/** Such as `TestCart::test_total`. */
export function testName(test: Definition): string {
  return namePath(test).join('::');
}

/** Such as `tests/test_cart.py::TestCart::test_total`. */
export function testId(test: Definition): string {
  return `${test.path}::${testName(test)}`;
}

/** Such as `shop/cart.py::Cart.total`. */
export function symbolId(definition: Definition): string {
  return `${definition.path}::${symbolOf(definition)}`;
}
