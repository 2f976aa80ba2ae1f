import { memoizeWeakly } from '../../model/collections.js';
import type { Conventions } from '../../model/conventions.js';
import type { Tree } from '../../model/repository.js';
import { anyOf } from '../patterns.js';
import { EXTENSIONS } from './project/files.js';
import { COMPONENT_EXTENSIONS } from './syntax/components.js';

/** A folder with one of these is a documentation site, whatever its name. */
const SITE_CONFIGS = ['docusaurus.config', '.vitepress/config'].flatMap((name) =>
  ['js', 'mjs', 'ts', 'mts'].map((ending) => `${name}.${ending}`),
);
/** A build puts a hash of the content in the name, and may leave a plain copy beside it. */
const CONTENT_HASH = /[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,32}(?=\.m?js$)/;

export const conventions: Conventions = {
  extensions: [...EXTENSIONS, ...COMPONENT_EXTENSIONS],
  paths: {
    testPlace: anyOf(
      /(^|\/)(__tests__|__mocks__|__snapshots__|__fixtures__|__testfixtures__|__helpers__|cypress)\//,
      // Other files there may hold a specification.
      /^spec\/(.*\/)?((helpers?|support)\/.*|[^/]*([hH]elpers?|setup))\.[cm]?[jt]s$/,
    ),
    testName:
      /\.(test-d|spec-d|e2e-spec|cy|tst)\.\w+$|(^|\/)(test-setup|setupTests?|test-?([uU]tils|[hH]elpers))\.[jt]sx?$/,
    sample: /(^|\/)(__(test)?fixtures__|__mocks__)\//,
    vendored: /(^|\/)node_modules\//,
    notProduction:
      /\.d\.[cm]?ts$|-min\.js$|\.(min|bundle|stories|story)\.\w+$|(^|\/)(gulpfile|Gruntfile|dangerfile)\.[^/]*$/,
    toolSettings: /\.(config|conf|setup|workspace)(\.[\w-]+)?\.[cm]?[jt]sx?$/,
    unsearched: /(^|\/)node_modules\/|\.d\.[cm]?ts$|\.min\.js$/,
    namesCode: /^(?!\.|(.*\/)?docs?\/).*\.(vue|svelte|astro|mdx)$/,
    importsCode: /\.(vue|svelte|astro|mdx)$/,
    manifest: /(^|\/)package\.json$/,
    notTestData: /(^|\/)(tsconfig[^/]*|package|package-lock|deno)\.json$/i,
  },
  folderModule: 'index',
  unparsedTests: { start: /^if \(import\.meta\.vitest\)/m },
  isSideFolder: (folder, tree) =>
    /(^|\/)docusaurus\/$/i.test(folder) || SITE_CONFIGS.some((config) => tree.has(folder + config)),
  isBuildOutput: (path, tree) =>
    CONTENT_HASH.test(path) || (/(^|\/)static\//.test(path) && hashedCopiesIn(tree).has(path)),
};

const hashedCopiesIn = memoizeWeakly(
  (tree: Tree): ReadonlySet<string> =>
    new Set(tree.paths.filter((path) => CONTENT_HASH.test(path)).map((path) => path.replace(CONTENT_HASH, ''))),
);
