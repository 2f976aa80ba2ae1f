import { posix } from 'node:path';
import type { FileClass } from '../model/change.js';
import { memoizeWeakly } from '../model/collections.js';
import type { Tree } from '../model/repository.js';

const SOURCE = /\.(py|[cm]?[jt]s|[jt]sx|vue|svelte|go|java|kt|scala|rs|c|h|cc|cpp|cxx|hh|hpp|hxx|cs|rb|php|swift)$/i;

const TEST_FOLDER =
  /(^|\/)(tests?|Tests|__tests__|__mocks__|__snapshots__|__fixtures__|__testfixtures__|__helpers__|testdata|e2e|cypress|androidTest|[\w.]+\.Tests)\//;
const KIND_OF_TEST =
  '(unit|integration|functional|acceptance|async|e2e|smoke|system|browser|playwright|selenium|type|typing)';
const KIND_OF_TEST_FOLDER = new RegExp(
  `(^|/)((\\w+[-_])?${KIND_OF_TEST}[-_]?[tT]ests|tests?[-_]${KIND_OF_TEST}|(\\w+[-_])?test[-_]?suite)/`,
);
const TEST_NAMES = [
  /^(test_.*|.*_test|tests|conftest)\.py$/,
  /\.(test|spec|test-d|spec-d|e2e-spec|cy|tst|mocks?)\.\w+$|^(test-setup|setupTests?|test-?([uU]tils|[hH]elpers))\.[jt]sx?$/,
  /_(test|unittest)\.(go|c|cc|cpp|rb|rs)$|_spec\.rb$|^tests\.rs$/,
  /[a-z\d](Tests?|IT)\.(java|kt|scala|cs|php|swift)$|Spec\.(scala|kt)$/,
];
/** Other files there may hold a specification. */
const SPEC_SUPPORT = /^spec\/(.*\/)?((helpers?|support)\/.*|[^/]*([hH]elpers?|setup))\.([cm]?[jt]s|rb)$/;
/** Input for tests, which may itself look like tests. */
const SAMPLE_FOLDER = /(^|\/)(fixtures?|__(test)?fixtures__|testdata|test[-_]data|__mocks__)\//;

const VENDORED = /(^|\/)(_?vendor(ed)?|third[-_]?party|node_modules|site-packages|LC_MESSAGES|\.[^/]+)\//;
/** These mean nothing inside a source root, where `example` or `build` is a package like any other. */
const SIDE_FOLDER =
  /^(docs?([-_](src|theme|site))?|doctests|documentation|docusaurus|website|(\w+[-_])?examples?|samples?|demos?|(\w+-)?playgrounds?|sandbox|bench|benches|benchmarks?|perf(-(measures|test\w*|bench\w*))?|(\w+-)?dist(-\w+)?|build|scripts?|fixtures)$/i;
const TOOL_FOLDER = /^(tools|dev|ci|release|packaging|fuzz|fuzzing)$/;
/** A folder with one of these is a documentation site, whatever its name. */
const SITE_CONFIGS = ['docusaurus.config', '.vitepress/config'].flatMap((name) =>
  ['js', 'mjs', 'ts', 'mts'].map((ending) => `${name}.${ending}`),
);
const SOURCE_ROOT = /^(src|lib|app|internal|pkg|java|kotlin|scala)$/;
const NOT_PRODUCTION_NAMES = [
  /\.d\.[cm]?ts$|-min\.js$|\.(min|bundle|bench|benchmark|stories|story|examples)\.\w+$/,
  /^\.|^(setup|owlbot|noxfile|run_?tests|quicktest|fabfile|versioneer|hatch_build|pdm_build)\.py$|^(gulpfile|Gruntfile|dangerfile)\.|^Package\.swift$|^hook-[\w.]+\.py$/,
];
/** A build puts a hash of the content in the name, and may leave a plain copy beside it. */
const CONTENT_HASH = /[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,32}(?=\.m?js$)/;
const DJANGO_DECLARATIONS = /(^|\/)(settings(\/\w+)?|migrations\/\d+\w*)\.py$/;
const VERSION_FILE = /(^|\/)(_?version|__version__|__about__)\.py$/;
const TRANSLATION = /(^|\/)(locales?|i18n|l10n|translations)\/[a-z]{2,3}([-_][A-Z][A-Za-z]{1,3})?\.\w+$/;
const TOOL_SETTINGS = /\.(config|conf|setup|workspace)(\.[\w-]+)?\.[cm]?[jt]sx?$|^(manage|tasks|conf)\.py$|^build\.rs$/;
const GENERATED_PATH = /(^|\/)(__generated__|generated)\/|\.(generated|gen)\.\w+$|_pb2(_grpc)?\.py$|\.pb(\.\w+)+$/;

export function isSource(path: string): boolean {
  return SOURCE.test(path);
}

export function isSample(path: string): boolean {
  return SAMPLE_FOLDER.test(path);
}

export function hasGeneratedName(path: string): boolean {
  return isSource(path) && GENERATED_PATH.test(path);
}

export function followsTestConvention(path: string): boolean {
  const name = posix.basename(path);
  return (
    TEST_FOLDER.test(path) ||
    KIND_OF_TEST_FOLDER.test(path) ||
    SPEC_SUPPORT.test(path) ||
    (isSource(path) && TEST_NAMES.some((pattern) => pattern.test(name)))
  );
}

/** A package may ship the tests that each of its back ends has to pass, in a module that otherwise holds helpers. */
export function shipsTests(path: string, tree: Tree): boolean {
  return (
    posix.basename(path) === 'testing.py' &&
    (tree.text(path)?.match(/^[ \t]+(async )?def test_\w+\(self/gm)?.length ?? 0) > 1
  );
}

/** The class of a file that is no test code. */
export function productionOrOther(path: string, tree: Tree): FileClass {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  if (!isSource(path) || VENDORED.test(path) || NOT_PRODUCTION_NAMES.some((pattern) => pattern.test(name)))
    return 'other';
  if (hasGeneratedName(path)) return 'other';
  if (TRANSLATION.test(path) && hasEnglishBeside(path, tree)) return 'other';
  if (CONTENT_HASH.test(name) || (folders.includes('static') && hashedCopiesIn(tree).has(path))) return 'other';
  let prefix = '';
  for (const folder of folders) {
    if (SIDE_FOLDER.test(folder)) return 'other';
    prefix += `${folder}/`;
    if (SITE_CONFIGS.some((config) => tree.has(prefix + config))) return 'other';
    if (SOURCE_ROOT.test(folder) || tree.has(`${prefix}__init__.py`)) return 'production';
  }
  if (TOOL_FOLDER.test(folders[0] ?? '')) return 'other';
  return TOOL_SETTINGS.test(name) && (folders.length === 0 || !name.endsWith('.py')) ? 'other' : 'production';
}

const hashedCopiesIn = memoizeWeakly(
  (tree: Tree): ReadonlySet<string> =>
    new Set(tree.paths.filter((path) => CONTENT_HASH.test(path)).map((path) => path.replace(CONTENT_HASH, ''))),
);

/** Whether what the file holds outside its functions only configures a framework or describes a release, so that a test would repeat it. */
export function isDeclarative(path: string, tree: Tree): boolean {
  if (VERSION_FILE.test(path)) return true;
  if (!DJANGO_DECLARATIONS.test(path)) return false;
  const folders = path.split('/');
  return folders.some((_, depth) => tree.has([...folders.slice(0, depth), 'manage.py'].join('/')));
}

/** Short names such as `api` are no languages, so a folder of translations is known by its English one. */
function hasEnglishBeside(path: string, tree: Tree): boolean {
  const { dir, ext } = posix.parse(path);
  return ['en', 'en-US', 'en_US', 'en-GB'].some((name) => tree.has(`${dir}/${name}${ext}`));
}
