import type { Config } from '../config/index.js';
import type { ChangeUnit, Reach, RelatedTest, UnitEvidence } from '../model/change.js';
import { append, groupBy, memoize } from '../model/collections.js';
import type { Definition } from '../model/facts.js';
import { lastName } from '../model/walk.js';
import type { Quality } from './checks/quality.js';
import { flowOf } from './flow.js';
import type { Graph } from './reach/graph.js';
import { Search } from './reach/search.js';
import { mappedFiles, mockUses, relatedTests } from './related-tests.js';

/** In bytes of parsed source, or their equal in other work. */
const WORK = {
  firstTry: 25_000,
  secondTry: 120_000,
  afterFirstTest: 3000,
  inAll: 160_000,
  moreForEachFunction: 3000,
  least: 1500,
};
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
