import { globMatcher } from '../config/globs.js';
import type { Config } from '../config/index.js';
import type { ChangeUnit, MockUse, Reach, RelatedTest, RelationReason, UnitEvidence } from '../model/change.js';
import { append, groupBy, memoize, memoizeWeakly } from '../model/collections.js';
import type { Definition } from '../model/facts.js';
import { lastName } from '../model/walk.js';
import { type Quality, wordsOf } from './checks/quality.js';
import { flowOf } from './flow.js';
import { stemOf } from './reach/corpus.js';
import type { Graph } from './reach/graph.js';
import { Search } from './reach/search.js';
import { ownersOf } from './symbols/outline.js';

/** In bytes of parsed source, or their equal in other work. */
const WORK = {
  firstTry: 25_000,
  secondTry: 120_000,
  afterFirstTest: 3000,
  inAll: 160_000,
  moreForEachFunction: 3000,
  least: 1500,
};
const REASONS: readonly RelationReason[] = [
  'direct_call',
  'call_path',
  'mock_target',
  'test_name',
  'configured_mapping',
  'import',
];
const MAX_FLOWS = 20;

/** The static evidence for each changed function. They are searched in order, so that each gets the same share on every run. */
export function staticEvidenceOf(
  units: readonly ChangeUnit[],
  graph: Graph,
  quality: Quality,
  config: Config,
): Map<ChangeUnit, UnitEvidence> {
  const mapped = mappedFiles(config, graph);
  const touchedCallers = callersAmong(graph.touchedTests, quality);
  return new Map(
    [...searchAll(units, graph)].map(([unit, search]) => {
      const related = relatedTests(unit, search, mapped(unit.path), graph);
      const direct = related.filter(({ reasons }) => reasons.includes('direct_call')).map(({ test }) => test);
      const callers = new Set([...touchedCallers(unit.definition), ...direct.slice(0, MAX_FLOWS)]);
      const flows = [...callers]
        .filter((test) => !search.blocked.has(test))
        .flatMap((test) => flowOf(unit.definition, test, quality) ?? []);
      return [unit, { reach: reachOf(search, related), related, flows, mocks: mockUses(search) }];
    }),
  );
}

/** The tests that call a function by its name. Each call is resolved once, however many functions share the name. */
function callersAmong(tests: Iterable<Definition>, quality: Quality): (callee: Definition) => readonly Definition[] {
  const calls = [...tests].flatMap((test) => quality.trace(test).calls.map((call) => ({ test, call })));
  const byName = groupBy(calls, ({ call }) => lastName(call.expr.callee));
  const byCallee = memoize((name: string) => {
    const callers = new Map<Definition, Definition[]>();
    for (const { test, call } of byName.get(name) ?? [])
      for (const callee of quality.resolver.callees(call.expr, call.scope)) append(callers, callee, test);
    return callers;
  });
  return (callee) => byCallee(callee.name).get(callee) ?? [];
}

/** Every function gets a short search before any gets a long one. */
function searchAll(units: readonly ChangeUnit[], graph: Graph): Map<ChangeUnit, Search> {
  const end = graph.meter.spent + WORK.inAll + WORK.moreForEachFunction * units.length;
  const search = ({ definition }: ChangeUnit, most: number): Search => {
    const total = Math.max(WORK.least, Math.min(most, end - graph.meter.spent));
    return new Search(definition, graph, { total, afterFirst: WORK.afterFirstTest, exhaustive: false });
  };
  const searches = new Map(units.map((unit) => [unit, search(unit, WORK.firstTry)]));
  for (const [unit, first] of searches) {
    if (first.cutShort && graph.meter.spent < end) searches.set(unit, search(unit, WORK.secondTry));
  }
  return searches;
}

function reachOf(search: Search, related: readonly RelatedTest[]): Reach {
  const best = related.find(({ test }) => search.arrivals.get(test)?.certain);
  if (best) return { state: 'reached', test: best.test, path: best.path };
  const [possible] = search.arrivals.values();
  if (possible)
    return {
      state: 'unknown',
      reason: `${possible.path[0]} may reach it, through a reference that could not be resolved`,
    };
  return search.doubt ? { state: 'unknown', reason: search.doubt } : { state: 'not-reached' };
}

function mockUses({ blocked, mocks }: Search): MockUse[] {
  const inTests = mocks
    .filter(({ scope }) => scope.kind === 'test' && !blocked.has(scope))
    .map((placed) => [placed.scope, placed] as const);
  return [...blocked, ...inTests].map(([test, { mock, scope }]) => ({ test, mock, path: scope.path }));
}

function relatedTests(unit: ChangeUnit, search: Search, mapped: readonly string[], graph: Graph): RelatedTest[] {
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

function mappedFiles(config: Config, { project }: Graph): (source: string) => string[] {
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
