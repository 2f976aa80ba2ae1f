import { distinct, memoize, once } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import type { Graph } from '../reach/graph.js';
import { dynamicUsesIn } from '../reach/references.js';
import { type Focus, Search } from '../reach/search.js';
import { type SearchStep, usersOf } from '../reach/users.js';
import { has, ownersOf } from '../symbols/outline.js';
import { testCodeOf } from '../symbols/test-code.js';

/** In bytes of parsed source, or their equal in other work. */
const WORK = { each: 60_000, inAll: 240_000 };

export type Use = Extract<SearchStep, { kind: 'use' }>;

/** What the new and changed tests, and they alone, can run. */
export class Targeting {
  private readonly end: number;

  constructor(
    readonly tests: ReadonlySet<Definition>,
    readonly graph: Graph,
  ) {
    this.end = graph.meter.spent + WORK.inAll;
  }

  readonly codeOf = memoize((test: Definition): Definition[] => testCodeOf(test, this.graph.resolver));

  /** The changed tests, with all the test code that they use. */
  readonly code = once((): ReadonlySet<Definition> => new Set([...this.tests].flatMap(this.codeOf)));

  readonly reachOf = memoize((definition: Definition): 'reached' | 'missed' | 'unknown' => {
    const total = Math.min(WORK.each, this.end - this.graph.meter.spent);
    if (total <= 0) return 'unknown';
    const search = new Search(definition, this.graph, { total, afterFirst: 0, exhaustive: false, focus: this.focus() });
    if (search.reached) return 'reached';
    return search.arrivals.size || search.doubt || this.isOpenEnded() ? 'unknown' : 'missed';
  });

  /** Every use of a function that a changed test may run; null where there may be one that is not seen. */
  readonly usesOf = memoize((definition: Definition): Use[] | null => {
    const { escapes, meter } = this.graph;
    if (meter.spent > this.end || this.isOpenEnded() || escapes.evident(definition)) return null;
    if (has(definition, 'special') || has(definition, 'constructor') || has(definition, 'property')) return null;
    const uses: Use[] = [];
    for (const tier of ['test', 'code'] as const) {
      for (const step of usersOf(
        definition,
        tier,
        this.graph,
        tier === 'test' ? this.focus().holdsTestCode : undefined,
      )) {
        if (step.kind === 'doubt' || meter.spent > this.end) return null;
        if (step.kind !== 'use') continue;
        const { user } = step;
        const isUnrun =
          user.kind === 'test' ? !this.tests.has(user) : user.kind === 'function' && this.reachOf(user) === 'missed';
        if (!isUnrun) uses.push(step);
      }
    }
    return escapes.hidden(definition, true) ? null : uses;
  });

  /**
   * A test that starts a process or a browser, or loads code by name, may run anything. So may a test of a mixin, since
   * the classes that inherit it choose its subject.
   */
  private readonly isOpenEnded = once(
    (): boolean =>
      [...this.code()].some((part) => dynamicUsesIn(part).some(({ operator }) => operator !== 'lookup')) ||
      [...this.tests].some((test) => test.owner && [test, ...ownersOf(test)].some((part) => has(part, 'uncollected'))),
  );

  private readonly focus = once((): Focus => {
    const { loading, project, addresses } = this.graph;
    const files = distinct([...this.tests].map(({ path }) => path));
    const testFiles = loading.loadedBy(files, project.holdsTestCode).paths;
    // A framework that answers a request loads what its settings name.
    const loaded = once(() =>
      [...this.code()].some((part) => addresses.askedBy(part).length) ? null : loading.loadedBy(files, () => true),
    );
    return {
      tests: this.tests,
      holdsTestCode: (path) => testFiles.has(path),
      mayLoad: (path) => {
        const found = loaded();
        return !found || found.open || found.paths.has(path);
      },
    };
  });
}
