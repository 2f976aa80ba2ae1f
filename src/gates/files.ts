// Which files hold gates. Every check loads this module, so it stays free of parsers.
import type { Tree } from '../model/repository.js';

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
export const PACKAGE = /(^|\/)package\.json$/;
export const PYTHON_SETTINGS =
  /(^|\/)(\.?pytest\.(ini|toml)|pyproject\.toml|tox\.(ini|toml)|setup\.cfg|\.coveragerc(\.toml)?)$/;
export const CONFTEST = /(^|\/)conftest\.py$/;
export const JEST_CONFIG = /(^|\/)jest(\.[\w-]+)*\.config(\.[\w-]+)*\.([cm]?[jt]s|json)$/;
export const VITEST_CONFIG = /(^|\/)vite(st)?(\.[\w-]+)*\.config(\.[\w-]+)*\.[cm]?[jt]s$/;
export const ISTANBUL_CONFIG = /(^|\/)\.(nyc|c8)rc(\.json|\.ya?ml)?$/;
export const CODECOV_CONFIG = /^(\.github\/)?\.?codecov\.ya?ml$/;

/** What a workflow may call: an action, a makefile, a shell script. */
export const CALLED =
  /(^|\/)(action\.ya?ml|(GNU)?[Mm]akefile|[^/]+\.(ba)?sh)$|(^|\/)(\.?ci|scripts?|bin|tools)\/[^/.]+$/;

/** Projects that are the data of a test, or someone else's. */
export const SAMPLE = /(^|\/)(node_modules|vendor|third_party|_*fixtures?_*|testdata|templates?|examples?)\//;

export const SETTINGS = [
  WORKFLOW,
  PACKAGE,
  PYTHON_SETTINGS,
  JEST_CONFIG,
  VITEST_CONFIG,
  ISTANBUL_CONFIG,
  CODECOV_CONFIG,
];

const CONTRACT_KEYS = ['requirements', 'environments', 'results'];

/** The files that look like test contracts, which may have any name. */
export function contractsAmong(paths: readonly string[], tree: Tree): string[] {
  const documents = paths.filter(
    (path) => /\.(ya?ml|json|toml)$/.test(path) && !/[-.]lock\./.test(path) && !SAMPLE.test(path) && tree.has(path),
  );
  tree.preload(documents);
  return documents.filter((path) => CONTRACT_KEYS.every((key) => tree.bytes(path)?.includes(key)));
}

/** Equal when a file's gates are. Manifests mostly change for their dependencies, which is no reason to read all gates. */
export function gatePartOf(path: string, tree: Tree): string | undefined {
  if (path.endsWith('pyproject.toml')) {
    const tables = (tree.text(path) ?? '').split(/^(?=\[)/m);
    return tables.filter((table) => /^(\[tool\]|\[?tool\.(pytest|coverage|tox))/m.test(table)).join('');
  }
  if (!PACKAGE.test(path)) return tree.blobId(path);
  try {
    const { scripts, jest, nyc, c8 } = JSON.parse(tree.text(path) ?? '{}');
    return JSON.stringify([scripts, jest, nyc, c8]);
  } catch {
    return tree.blobId(path);
  }
}
