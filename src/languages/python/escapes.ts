import { memoizeWeakly } from '../../model/collections.js';
import type { EscapeFinder, Sources } from '../../model/escapes.js';
import { symbolOf } from '../../model/facts.js';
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
};

const runsExamples = memoizeWeakly((sources: Sources): boolean => {
  const { tree } = sources;
  const paths = [...tree.paths.filter((path) => RUNS_TESTS.test(path)), ...sources.files('conftest.py', 'test')];
  tree.preload(paths);
  return paths.some((path) => RUNS_EXAMPLES.test(tree.text(path) ?? ''));
});
