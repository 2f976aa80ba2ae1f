import type { Tree } from './repository.js';

/** What a path alone says of a file. Each pattern is matched against the whole path. */
export type PathRole =
  /** Test code or data, whatever its extension. */
  | 'testPlace'
  /** Test code, if it is source. */
  | 'testName'
  /** Input for tests, which may itself look like tests. */
  | 'sample'
  /** Copied or installed from elsewhere. */
  | 'vendored'
  | 'generated'
  /** Source that is never the product's, such as a declaration file or a build script. */
  | 'notProduction'
  /** A tool's settings, unless it lies in a source root. */
  | 'toolSettings'
  /** Never searched for uses of a name. */
  | 'unsearched'
  /** No parser reads it, and it can name code for a runner or framework to call. */
  | 'namesCode'
  /** No parser reads it, and it can import code. */
  | 'importsCode'
  /** Declares a package and its dependencies. */
  | 'manifest'
  /** Prose or settings, which no test reads as data although they lie among tests. */
  | 'notTestData';

/** How an ecosystem lays out its files. Repositories mix ecosystems, so what any of them says of a path holds. */
export interface Conventions {
  /** Of source files: with the dot, in lower case. */
  readonly extensions: readonly string[];
  readonly paths: Readonly<Partial<Record<PathRole, RegExp>>>;
  /** The stem of a file that is imported by its folder's name. */
  readonly folderModule?: string;
  /** Tests in a production file that no parser reads: where they start, or a line that is one. */
  readonly unparsedTests?: { readonly start?: RegExp; readonly line?: RegExp };
  /** A folder, with its closing slash, below which all source is the product's. */
  isSourceRoot?(folder: string, tree: Tree): boolean;
  /** A folder, with its closing slash, that its contents show to be no part of the product. */
  isSideFolder?(folder: string, tree: Tree): boolean;
  /** Test code that no pattern of paths tells. */
  isTestCode?(path: string, tree: Tree): boolean;
  /** The test files of the package that a report of results names, where it names no file or class. */
  testFilesOfPackage?(name: string, tree: Tree): readonly string[];
  /** The file of a case that a report names by its program and its modules, with its names within that file. */
  placeOfCase?(program: string, name: string, tree: Tree): { path: string; names: readonly string[] } | undefined;
  /** A report's `shop.TaxTest` names both a file and the class in it. */
  readonly namesFileAfterClass?: true;
  isBuildOutput?(path: string, tree: Tree): boolean;
  /** What it holds outside its functions only configures a framework or describes a release. */
  isDeclarative?(path: string, tree: Tree): boolean;
}
