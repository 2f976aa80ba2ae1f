import { posix } from 'node:path';
import { CONVENTIONS, LANGUAGES } from '../languages/index.js';
import { perTree } from '../languages/per-tree.js';
import type { FileClass } from '../model/change.js';
import { memoize } from '../model/collections.js';
import type { Conventions, PathRole } from '../model/conventions.js';
import type { LanguageEntry } from '../model/language.js';
import type { Tree } from '../model/repository.js';

/** These mean nothing inside a source root, where `example` or `build` is a package like any other. */
const SIDE_FOLDER =
  /^(docs?([-_](src|theme|site))?|doctests|documentation|website|(\w+[-_])?examples?|samples?|demos?|(\w+-)?playgrounds?|sandbox|bench|benches|benchmarks?|perf(-(measures|test\w*|bench\w*))?|(\w+-)?dist(-\w+)?|build|scripts?|fixtures)$/i;
const TOOL_FOLDER = /^(tools|dev|ci|release|packaging|fuzz|fuzzing)\//;
const TRANSLATION = /(^|\/)(locales?|i18n|l10n|translations)\/[a-z]{2,3}([-_][A-Z][A-Za-z]{1,3})?\.\w+$/;

const BY_EXTENSION = new Map(CONVENTIONS.flatMap((each) => each.extensions.map((extension) => [extension, each])));
const ENTRIES = new Map<Conventions | undefined, LanguageEntry>(LANGUAGES.map((entry) => [entry.conventions, entry]));

/** With its dot, in lower case. It is asked many times of every path, for which `posix.extname` is too slow. */
function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot).toLowerCase() : '';
}

/** Those of the file's own language. */
export function conventionsOf(path: string): Conventions | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}

/** Undefined for a language that has no parser. */
export function languageEntryOf(path: string): LanguageEntry | undefined {
  return ENTRIES.get(conventionsOf(path));
}

const patternsOf = memoize((role: PathRole) => CONVENTIONS.flatMap(({ paths }) => paths[role] ?? []));

export function hasPathRole(path: string, role: PathRole): boolean {
  return patternsOf(role).some((pattern) => pattern.test(path));
}

export function isSource(path: string): boolean {
  return conventionsOf(path) !== undefined;
}

export function isSample(path: string): boolean {
  return hasPathRole(path, 'sample');
}

export function hasGeneratedName(path: string): boolean {
  return isSource(path) && hasPathRole(path, 'generated');
}

export function followsTestConvention(path: string): boolean {
  return hasPathRole(path, 'testPlace') || (isSource(path) && hasPathRole(path, 'testName'));
}

/** The class of a file that is no test code. */
export function productionOrOther(path: string, tree: Tree): FileClass {
  return isSource(path) && isInProduct(path, tree) ? 'production' : 'other';
}

/** Whether code at this path is part of the product, in whatever language it is written. */
export function isInProduct(path: string, tree: Tree): boolean {
  const isForeign =
    (['vendored', 'notProduction', 'generated'] as const).some((role) => hasPathRole(path, role)) ||
    (TRANSLATION.test(path) && hasEnglishBeside(path, tree)) ||
    conventionsOf(path)?.isBuildOutput?.(path, tree);
  if (isForeign) return false;
  const byFolder = isProductFolder(path.slice(0, path.lastIndexOf('/') + 1), tree);
  return byFolder ?? (!TOOL_FOLDER.test(path) && !hasPathRole(path, 'toolSettings'));
}

/** What the outermost telling folder makes of all below it. `folder` has its closing slash. */
const isProductFolder = perTree((folder, tree): boolean | undefined => {
  let prefix = '';
  for (const name of folder.split('/').slice(0, -1)) {
    prefix += `${name}/`;
    if (SIDE_FOLDER.test(name) || CONVENTIONS.some((each) => each.isSideFolder?.(prefix, tree))) return false;
    if (CONVENTIONS.some((each) => each.isSourceRoot?.(prefix, tree))) return true;
  }
  return undefined;
});

/** Whether a test of what the file holds outside its functions would only repeat it. */
export function isDeclarative(path: string, tree: Tree): boolean {
  return conventionsOf(path)?.isDeclarative?.(path, tree) ?? false;
}

/** Short names such as `api` are no languages, so a folder of translations is known by its English one. */
function hasEnglishBeside(path: string, tree: Tree): boolean {
  const { dir, ext } = posix.parse(path);
  return ['en', 'en-US', 'en_US', 'en-GB'].some((name) => tree.has(`${dir}/${name}${ext}`));
}
