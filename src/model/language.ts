import type { Addressing } from './addresses.js';
import type { Expr, Parameter } from './code.js';
import type { Conventions } from './conventions.js';
import type { EscapeFinder } from './escapes.js';
import type { FileFacts } from './facts.js';
import type { Mutation } from './mutation.js';
import type { Tree } from './repository.js';
import type { Vocabulary } from './vocabulary.js';

/** What is known of a language before its parser loads. */
export interface LanguageEntry {
  readonly name: string;
  readonly conventions: Conventions;
  readonly vocabulary: Vocabulary;
  /** Matches the text of any production file in which the parser may mark definitions as `testCode`. */
  readonly inlineTestsHint?: RegExp;
  /** `bytes` is the size of the changed files, from which a parser may choose how to warm up. */
  load(bytes: number): Promise<Language>;
}

export interface ParseOptions {
  /** Tests, suites, checks and mocks are looked for in test code; production code has only its plain asserts. */
  readonly testCode: boolean;
  /** More names that count as assertions. */
  readonly assertionFunctions: readonly string[];
  /** For the runner's settings. */
  readonly tree: Tree;
}

/** Gives the facts of a file of `options.tree`. */
export type ParseFile = (language: Language, path: string, options: ParseOptions) => FileFacts;

export const parseAfresh: ParseFile = (language, path, options) =>
  language.parse(path, options.tree.text(path) ?? '', options);

export type ModuleTarget =
  /** `path` is a file, a folder for a package that has no file of its own, or an id of `Namespaces`. */
  | { readonly kind: 'internal'; readonly path: string }
  | { readonly kind: 'external' }
  /** It may be in the repository: an alias that is not understood, or a name that fits several files. */
  | { readonly kind: 'unknown' };

/** For a language in which a module may be several files, whose top-level names need no import among them. */
export interface Namespaces {
  /** The id of the module that a file is part of, such as its folder or its package's name. */
  moduleOf(path: string, tree: Tree): string;
  filesOf(module: string, tree: Tree): readonly string[];
  /** Those of a module's files that may declare a name, where that is told more narrowly than by holding it. */
  declaring?(paths: readonly string[], name: string, tree: Tree): readonly string[];
  /** The files that one loads, where that is less than each module that it imports, and is told with no parse. */
  filesLoadedBy?(path: string, tree: Tree): readonly string[];
  /** The files that may hold extensions of a type in this one, where these are more than its module's. */
  extendingFiles?(path: string, tree: Tree, type: string): readonly string[];
}

export interface Language {
  readonly name: string;
  /** `parse` only outlines a file, and each definition is parsed when it is first asked for. */
  readonly parsesByDefinition?: boolean;
  /** Never throws on bad input. */
  parse(path: string, text: string, options: ParseOptions): FileFacts;
  /** Where the code begins, in a file that embeds it in markup. */
  embeddedCodeStart?(path: string, text: string): number | undefined;
  resolveModule(specifier: string, fromPath: string, tree: Tree): ModuleTarget;
  /** The module that `name` means as a member of a package. */
  submodule(modulePath: string, name: string, tree: Tree): string | undefined;
  /** Absent where a module is one file, and a type is declared in one piece. */
  readonly namespaces?: Namespaces;
  /** False where an argument cannot be of the parameter's type. It chooses among overloads of equal length. */
  accepts?(parameter: Parameter, argument: Expr): boolean;
  /** Files whose fixtures, hooks and mocks apply to a test file with no import, nearest first. */
  ambientFiles(testPath: string, tree: Tree): readonly string[];
  /** The file that runs before this one whenever it is imported, such as its package's. */
  enclosingModule?(path: string, tree: Tree): string | undefined;
  readonly escapes?: EscapeFinder;
  /** Absent where routes and commands are not followed to the tests that ask for them. */
  readonly addressing?: Addressing;
  /** Names that the runtime provides with no import. */
  readonly globals: ReadonlySet<string>;
  /** Members of built-in values, which say nothing about the receiver's class. */
  readonly builtinMembers: ReadonlySet<string>;
  /** Outside base classes, by their last name, that never call a subclass's methods. */
  readonly inertBases: ReadonlySet<string>;
  /** Matches the source of any code that may hold a `lookup`, `load` or `spawn`, so that the rest need not be parsed. */
  readonly dynamicHint: RegExp;
  /** Matches the source of any hook, for the same purpose. */
  readonly hookHint?: RegExp;
  /** The word under which tests mock a method, where that is not its name. */
  mockedAs?(method: string): string;
  /** Matches the name of a call that takes a mock away, or lets it run the real code. */
  readonly endsMock: RegExp;
  /** Edits that change behaviour on these lines, in source order. Each leaves a file that parses. */
  mutations(path: string, text: string, lines: ReadonlySet<number>): Mutation[];
}
