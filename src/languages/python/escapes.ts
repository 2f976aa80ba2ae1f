import { memoizeWeakly } from '../../model/collections.js';
import type { Escape, EscapeFinder, Sources } from '../../model/escapes.js';
import { symbolOf } from '../../model/facts.js';
import { wordPattern } from '../../model/words.js';
import { moduleNamedInText } from '../module-names.js';

const RUNS_TESTS = /(^|\/)([^/]+\.(toml|cfg|ini|sh)|(make|just)file|(nox|tasks)\w*\.py)$|^\.[^/]*(\/[^/]+)*\.ya?ml$/i;
const RUNS_EXAMPLES = /-doctest|\bxdoctest|(import|from|-m) (doctest|sybil|pytest_examples)\b/;

export const escapes: EscapeFinder = {
  toDefinition: (definition, sources) => {
    if (!/^\s*>>> /m.test(definition.text) || !runsExamples(sources)) return null;
    const symbol = symbolOf(definition) || `the top level of ${definition.path}`;
    return { kind: 'example', reason: `${symbol} has examples that a runner may execute` };
  },
  throughModule: ({ path }, sources) =>
    moduleNamedInText(path, path.replace(/(\/__init__)?\.\w+$/, '').split('/'), sources),
  toModule: listedByRegistry,
};

/**
 * A registry loads every module of a package, from inside it or by its name:
 *   for module in pkgutil.iter_modules(plugins.__path__): import_module(...)
 */
function listedByRegistry(path: string, sources: Sources): Escape | null {
  const folders = path.split('/').slice(0, -1);
  for (const lister of ['iter_modules', 'walk_packages']) {
    const packages = lister === 'iter_modules' ? folders.slice(path.endsWith('/__init__.py') ? -2 : -1) : folders;
    for (const file of [...sources.mentioning(lister, path, 'code'), ...sources.mentioning(lister, path, 'test')]) {
      const text = sources.tree.text(file) ?? '';
      const isInside = path.startsWith(file.replace(/[^/]*$/, ''));
      if (isInside || packages.some((name) => wordPattern(name).test(text)))
        return { kind: 'computed-name', reason: `${file} lists the modules of a package, and may load ${path}` };
    }
  }
  return null;
}

const runsExamples = memoizeWeakly((sources: Sources): boolean => {
  const { tree } = sources;
  const paths = [...tree.paths.filter((path) => RUNS_TESTS.test(path)), ...sources.files('conftest.py', 'test')];
  tree.preload(paths);
  return paths.some((path) => RUNS_EXAMPLES.test(tree.text(path) ?? ''));
});
