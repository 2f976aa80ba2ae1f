// The tests that look related to a changed function: by a call, a mock, a name, a mapping or an import.

import { globMatcher } from '../config/globs.js';
import type { Config } from '../config/index.js';
import type { ChangeUnit, MockUse, RelatedTest, RelationReason } from '../model/change.js';
import { append, memoize, memoizeWeakly } from '../model/collections.js';
import type { Definition } from '../model/facts.js';
import { wordsOf } from '../model/words.js';
import { stemOf } from './reach/corpus.js';
import type { Graph } from './reach/graph.js';
import type { Search } from './reach/search.js';
import { ownersOf } from './symbols/outline.js';

const REASONS: readonly RelationReason[] = [
  'direct_call',
  'call_path',
  'mock_target',
  'test_name',
  'configured_mapping',
  'import',
];

export function mockUses({ blocked, mocks }: Search): MockUse[] {
  const inTests = mocks
    .filter(({ scope }) => scope.kind === 'test' && !blocked.has(scope))
    .map((placed) => [placed.scope, placed] as const);
  return [...blocked, ...inTests].map(([test, { mock, scope }]) => ({ test, mock, path: scope.path }));
}

export function relatedTests(unit: ChangeUnit, search: Search, mapped: readonly string[], graph: Graph): RelatedTest[] {
  const { project, corpus } = graph;
  const reasons = new Map<Definition, RelationReason[]>();
  for (const { test, direct, certain } of search.arrivals.values())
    if (certain) append(reasons, test, direct ? 'direct_call' : 'call_path');
  for (const { test } of mockUses(search)) append(reasons, test, 'mock_target');
  for (const test of mapped.flatMap((path) => project.testsIn(path))) append(reasons, test, 'configured_mapping');
  const name = ` ${wordsOf(unit.definition.name).trim()} `;
  const namesakes = corpus.namesakes(unit.path).slice(0, 2);
  const nearby = new Set([...namesakes, ...[...reasons.keys()].map((test) => test.path)]);
  for (const path of nearby) {
    const imports = importsModule(path, unit, graph);
    for (const test of project.testsIn(path)) {
      if (name.length > 4 && (imports || namesakes.includes(path)) && titleWords(test).includes(name))
        append(reasons, test, 'test_name');
      // An import alone relates a test only where nothing better is known.
      if (imports && (reasons.has(test) || (!search.reached && namesakes.includes(path))))
        append(reasons, test, 'import');
    }
  }
  const related = [...reasons].map(([test, found]): RelatedTest => {
    const arrival = search.arrivals.get(test);
    return {
      test,
      reasons: REASONS.filter((reason) => found.includes(reason)),
      path: arrival?.certain ? arrival.path : [],
    };
  });
  const rank = ({ test, reasons: [first = 'import', ...more], path }: RelatedTest): number =>
    REASONS.indexOf(first) * 1000 +
    (graph.touchedTests.has(test) ? 0 : 100) +
    Math.min(path.length, 9) * 10 -
    more.length;
  return related.sort((left, right) => rank(left) - rank(right));
}

const titleWords = memoizeWeakly(
  (test: Definition): string => ` ${wordsOf([test, ...ownersOf(test)].map(({ name }) => name).join(' '))} `,
);

function importsModule(testPath: string, { path, definition }: ChangeUnit, { project, resolver }: Graph): boolean {
  const top = ownersOf(definition).at(-1) ?? definition;
  return (project.facts(testPath)?.imports() ?? []).some((entry) => {
    const module = resolver.modules.module(entry.module, testPath);
    if (module.kind !== 'module') return false;
    const telling = entry.name === top.name || entry.name === stemOf(path);
    return (
      resolver.modules.includes(module, path) ||
      (telling &&
        resolver.modules
          .imported(entry, testPath)
          .some((target) =>
            target.kind === 'definition' ? target.definition === top : resolver.modules.includes(target, path),
          ))
    );
  });
}

export function mappedFiles(config: Config, { project }: Graph): (source: string) => string[] {
  const mappings = config.related_tests.mappings.map(({ source, tests }) => {
    const excluded = globMatcher(config.paths.tests.exclude);
    return {
      applies: globMatcher([source]),
      paths: project.tree.paths.filter(globMatcher(tests)).filter((path) => !excluded(path)),
    };
  });
  return memoize((source: string) => {
    const paths = [...new Set(mappings.filter(({ applies }) => applies(source)).flatMap((mapping) => mapping.paths))];
    project.tree.preload(paths);
    return paths;
  });
}
