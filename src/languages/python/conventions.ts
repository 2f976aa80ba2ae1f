import { posix } from 'node:path';
import type { Conventions } from '../../model/conventions.js';
import type { Tree } from '../../model/repository.js';

const DJANGO_DECLARATIONS = /(^|\/)(settings(\/\w+)?|migrations\/\d+\w*)\.py$/;
const VERSION_FILE = /(^|\/)(_?version|__version__|__about__)\.py$/;

export const conventions: Conventions = {
  extensions: ['.py'],
  paths: {
    testName: /(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$/,
    vendored: /(^|\/)site-packages\//,
    generated: /_pb2(_grpc)?\.py$/,
    notProduction:
      /(^|\/)(setup|owlbot|noxfile|run_?tests|quicktest|fabfile|versioneer|hatch_build|pdm_build|hook-[\w.]+)\.py$/,
    toolSettings: /^(manage|tasks|conf)\.py$/,
    unsearched: /(^|\/)site-packages\//,
    manifest: /(^|\/)(pyproject\.toml|setup\.py)$/,
  },
  folderModule: '__init__',
  unparsedTests: { line: /^\s*>>> / },
  isSourceRoot: (folder, tree) => tree.has(`${folder}__init__.py`),
  isTestCode: shipsTests,
  isDeclarative: (path, tree) => VERSION_FILE.test(path) || (DJANGO_DECLARATIONS.test(path) && isInDjango(path, tree)),
};

/** A package may ship the tests that each of its back ends has to pass, in a module that otherwise holds helpers. */
function shipsTests(path: string, tree: Tree): boolean {
  return (
    posix.basename(path) === 'testing.py' &&
    (tree.text(path)?.match(/^[ \t]+(async )?def test_\w+\(self/gm)?.length ?? 0) > 1
  );
}

function isInDjango(path: string, tree: Tree): boolean {
  const folders = path.split('/');
  return folders.some((_, depth) => tree.has([...folders.slice(0, depth), 'manage.py'].join('/')));
}
