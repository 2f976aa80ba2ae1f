// The neutral form of code. A language lowers its syntax to these values, and
// reach, flow and test matching are written once, against them.

/** Lines count from 1 and include both ends. */
export interface Span {
  readonly line: number;
  readonly endLine: number;
}

/**
 * Brackets, casts, non-null marks and optional chaining leave no trace. `awaited` marks a value that test code waits
 * for or hands back to one that does; a language that has `async` functions must set it.
 * A tree is at most 200 levels deep: chains of one operator are flattened, and
 * what lies deeper becomes one `opaque` operation over the names that it uses.
 */
export type Expr = { readonly line: number; readonly awaited?: boolean } & (
  | { readonly kind: 'name'; readonly name: string }
  /** `qualified`: the object only says which module has the name, as an import could have. It is not printed. */
  | { readonly kind: 'member'; readonly object: Expr; readonly name: string; readonly qualified?: boolean }
  | { readonly kind: 'index'; readonly object: Expr; readonly key: Expr }
  /**
   * Also a construction, a JSX element and a tagged template. `findsPart`: it asks whether its receiver holds its argument.
   * `takesTest`: it is handed the object through which a test is failed.
   */
  | {
      readonly kind: 'call';
      readonly callee: Expr;
      readonly args: readonly Argument[];
      readonly findsPart?: boolean;
      readonly takesTest?: boolean;
    }
  /** `value` is canonical: no quotes, `true`/`false`, `null`/`undefined`, numbers in decimal with their sign. */
  | { readonly kind: 'literal'; readonly type: LiteralType; readonly value: string }
  /** A list, tuple or set; as a target, a pattern that unpacks by position. */
  | { readonly kind: 'list'; readonly items: readonly Expr[] }
  /** As a target, a pattern that unpacks by key. Plain keys are string literals. */
  | { readonly kind: 'map'; readonly entries: readonly Entry[] }
  | { readonly kind: 'operation'; readonly operator: Operator; readonly operands: readonly Expr[] }
  /** A lambda or nested function; a nested class is one whose body defines its members. */
  | {
      readonly kind: 'function';
      readonly parameters: readonly Parameter[];
      readonly body: readonly Step[];
      readonly async?: boolean;
    }
);

export type ExprOf<Kind extends Expr['kind']> = Extract<Expr, { kind: Kind }>;

export type LiteralType = 'string' | 'number' | 'boolean' | 'null' | 'pattern';

/** The operators that analysis understands. Any other text is carried along and only compared. */
export type Operator =
  /** `==` also stands for `===` and `is`. */
  | ('==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or' | 'not')
  /** `[item, container]`; "not in" is `not` around it. */
  | 'in'
  /** `[value, type]`, for a test of a value's type. */
  | 'instanceof'
  /** `[value]`, for `len(x)` and `x.length`. */
  | 'length'
  /** `[value]`, for `bool(x)` and `!!x`. */
  | 'boolean'
  /** `[condition, then, otherwise]` */
  | 'conditional'
  /** `[value]`, unpacked into a call, list or map. */
  | 'spread'
  /** `[...parts]` of an interpolated string. */
  | 'template'
  /** `[element, ...sources and conditions]` */
  | 'comprehension'
  /** `[first, position]`: a further result of the call that gave `first`. */
  | 'result'
  /** `[value]`, handed out by a generator or fixture. */
  | 'yield'
  /** `[object, name]`: a member chosen at run time, such as `getattr(x, name)`. */
  | 'lookup'
  /** `[specifier]`: a module chosen at run time, or evaluated text. */
  | 'load'
  /** `[...arguments]`: starts another process, worker or browser page. */
  | 'spawn'
  /** `[...arguments]`: makes a mock object or function. */
  | 'mock'
  /** `[]`: an expected value that matches anything, such as `ANY`. */
  | 'anything'
  /** `[...parts]`: an expected value that matches in part, such as `objectContaining`. */
  | 'matching'
  /** `[value]`: an expected value, nested in another, that matches within a tolerance. */
  | 'about'
  | 'opaque'
  | (string & {});

export interface Argument {
  readonly name: string | null;
  readonly value: Expr;
}

export interface Entry {
  /** Null for a spread. */
  readonly key: Expr | null;
  readonly value: Expr;
}

export interface Parameter {
  /** A parameter that unpacks gives one entry for each name, all with the same `position`. */
  readonly name: string;
  /** Among the arguments of a call, from 0. The receiver of a method is no parameter. */
  readonly position: number;
  /** The key that this name is unpacked from. */
  readonly key?: string;
  readonly rest?: boolean;
  readonly fallback?: Expr;
  /** The named types of its annotation, without wrappers for optional values and unions. */
  readonly types?: readonly Expr[];
}

/** The names that every language gives to a method's receiver and to its base class. */
export const RECEIVER = 'this';
export const BASE_RECEIVER = 'super';

export type Step = Span &
  (
    | { readonly kind: 'evaluate'; readonly value: Expr }
    /** Also a nested definition: its decorators become calls around a `function`. */
    | { readonly kind: 'assign'; readonly targets: readonly Expr[]; readonly value: Expr }
    | { readonly kind: 'return' | 'throw'; readonly value: Expr | null }
    /** Leaves a loop or its current round. */
    | { readonly kind: 'jump' }
    /** Also each arm of a switch or match, nested through `otherwise`. */
    | { readonly kind: 'branch'; readonly condition: Expr; readonly body: Steps; readonly otherwise: Steps }
    /** A loop on a condition has no targets, and the condition as its source. */
    | { readonly kind: 'loop'; readonly targets: readonly Expr[]; readonly source: Expr; readonly body: Steps }
    /** `otherwise` runs when the body did not throw; `last` runs always. */
    | {
        readonly kind: 'try';
        readonly body: Steps;
        readonly handlers: readonly Handler[];
        readonly otherwise: Steps;
        readonly last: Steps;
      }
    /** A block under a context manager. */
    | { readonly kind: 'scope'; readonly resource: Expr; readonly targets: readonly Expr[]; readonly body: Steps }
    /** `body` is the code that a `throws` check guards, and `targets` receive the exception. */
    | { readonly kind: 'check'; readonly check: Check; readonly targets: readonly Expr[]; readonly body: Steps }
    /** In force from here to the end of the test, or of its block. */
    | { readonly kind: 'mock'; readonly mock: Mock }
    /** A call that skips the test, or marks it, while it runs. */
    | { readonly kind: 'mark'; readonly marker: Marker }
  );

export type Steps = readonly Step[];
export type StepOf<Kind extends Step['kind']> = Step & { readonly kind: Kind };

export interface Handler extends Span {
  /** Whether a failed check in the guarded code lands here. */
  readonly catchesFailures: boolean;
  readonly types: readonly Expr[];
  readonly targets: readonly Expr[];
  readonly body: Steps;
}

export type CheckKind =
  /** Equal or identical to `expected`; also null, true and false where they are compared as such. */
  | 'exact'
  | 'approximate'
  /** Contains or matches `expected`. */
  | 'partial'
  /** Is one of the values in `expected`. */
  | 'among'
  | 'bound'
  /** Has the type `expected`, at run time or for the type checker. */
  | 'type'
  /** Is defined, or not null. Negated: is null. */
  | 'exists'
  /** A plain condition in `subject`. Analysis takes comparisons apart, so a language need not. */
  | 'truthy'
  | 'throws'
  /** A mock in `subject` was called; `expected` is the list of arguments or the count, if given. */
  | 'called'
  | 'snapshot'
  /** Fails whenever it runs, such as `fail()`. */
  | 'fail'
  /** Demands that other checks run, such as `expect.assertions(1)`. */
  | 'count'
  /** A check of a library that is not known in detail. `subject` lists all that it is given. */
  | 'unknown';

/** What the syntax alone shows to be wrong with a check. */
export type CheckDefect =
  | 'tuple'
  | 'generator'
  | 'bare-comparison'
  | 'no-matcher'
  | 'not-called'
  | 'not-awaited'
  | 'misspelt'
  | 'dropped-answer'
  | 'nested-test'
  | 'rejection-unseen';

export interface Check extends Span {
  readonly kind: CheckKind;
  /** For `throws`, the call that should throw, or null where the step's body holds it. */
  readonly subject: Expr | null;
  /** For `throws`, the exception type, or null where any exception will do. */
  readonly expected: Expr | null;
  readonly negated: boolean;
  /** The source, on one line. */
  readonly text: string;
  /** For `bound`: subject, this, expected. */
  readonly comparison?: '<' | '<=' | '>' | '>=';
  /** For `approximate`, with the library's defaults filled in. Absent when it is not a literal. */
  readonly tolerance?: { readonly absolute: number; readonly relative: number };
  /** For `throws`, what the exception must say. For `truthy`, the text that follows the condition. */
  readonly message?: Expr;
  /** For `throws`, once analysis has read it: every error is of the expected type. */
  readonly anyError?: boolean;
  /** A query whose result is put to use, and that fails where it finds nothing. */
  readonly findsForUse?: boolean;
  /** It is about an error that is a returned value, which fails no test by itself. */
  readonly returned?: boolean;
  /** The type checker makes it, whether or not its place ever runs. */
  readonly compiled?: boolean;
  /** It is a plain throw, which in a helper may only guard that helper's own work. */
  readonly byThrow?: boolean;
  /** For `exists`, the one of two absent values that passes all the same. */
  readonly tolerates?: 'null' | 'undefined';
  /** It asks a page about the element that `subject` describes, such as whether that is `visible`. */
  readonly state?: string;
  readonly defect?: CheckDefect;
}

export type MockTarget =
  /** A member of a value in scope. */
  | { readonly kind: 'member'; readonly object: Expr; readonly name: string }
  /** A name in text: a module to import, then members or submodules. */
  | { readonly kind: 'path'; readonly module: string; readonly members: readonly string[] }
  /** A module's exports: `only` these (null for all), less those that it `keeps`. */
  | {
      readonly kind: 'module';
      readonly module: string;
      readonly only: readonly string[] | null;
      readonly keeps: readonly string[];
    };

export interface Mock extends Span {
  /** The library's name for it, such as `patch.object`. */
  readonly style: string;
  readonly target: MockTarget;
  /** The real code still runs, or may: a spy, or a replacement that uses the original. */
  readonly callsThrough: boolean;
  /** The variable, parameter or member through which the test holds the mock. */
  readonly handle: Expr | null;
  /** The last line of the block that it is confined to. */
  readonly until?: number;
  /** The number of calls after which the real code runs again. */
  readonly times?: number;
  /** The values that it is set up with. */
  readonly replacement: readonly Expr[];
}

export interface Marker extends Span {
  readonly kind: 'skip' | 'expected-failure' | 'todo' | 'only';
  /** When it applies; null for always. */
  readonly condition: Expr | null;
  readonly text: string;
  /** It applies only to the subtest with this title, which is given as it is written. */
  readonly subtest?: string;
}
