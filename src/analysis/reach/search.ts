import type { Tier } from '../../model/escapes.js';
import { type Definition, symbolOf, testName } from '../../model/facts.js';
import { enclosingClass, has, ownersOf } from '../symbols/outline.js';
import type { Graph } from './graph.js';
import { isInForce, type PlacedMock } from './mocks.js';
import type { Reference } from './references.js';
import { type SearchStep, usersOf } from './users.js';

/** A definition, with the way from it to the one that is searched for. */
interface Node {
  readonly definition: Definition;
  readonly next: Node | null;
  readonly certain: boolean;
  /** It leads on by a reference, and not by a relation such as a class to its constructor. */
  readonly byReference: boolean;
}

export interface Arrival {
  readonly test: Definition;
  readonly path: readonly string[];
  readonly certain: boolean;
  /** The test's own code names the definition. */
  readonly direct: boolean;
}

/** Narrows a search to some tests. */
export interface Focus {
  readonly tests: ReadonlySet<Definition>;
  /** Whether a file holds test code that they can use. */
  holdsTestCode(path: string): boolean;
  /** An escape in a file that they never load is none of theirs. */
  mayLoad(path: string): boolean;
}

export interface Bounds {
  /** Work allowed in all, and after the first test that certainly reaches the definition. */
  readonly total: number;
  readonly afterFirst: number;
  /** Follow uncertain references to their end, though the answer is known. */
  readonly exhaustive: boolean;
  readonly focus?: Focus;
}

const BOUND_REACHED = 'the search reached its bound';

/** Walks from one definition back to the tests that can run it. */
export class Search {
  readonly arrivals = new Map<Definition, Arrival>();
  /** Tests that would reach the definition, were it not for this mock. */
  readonly blocked = new Map<Definition, PlacedMock>();
  /** Mocks that name the definition. */
  readonly mocks: PlacedMock[] = [];
  /** Why a test may reach it on a way that was not followed. */
  doubt: string | null = null;
  reached = false;
  /** It stopped at its bound before the answer was known, so that more work might give one. */
  cutShort = false;

  private readonly nodes = new Map<Definition, Node>();
  private readonly waiting = { certain: [] as Node[], uncertain: [] as Node[] };
  /** Definitions with a second way to the root, which is not kept. */
  private readonly joins = new Set<Definition>();
  /** Definitions between a test and a mock that cuts its way. */
  private readonly behindMocks: Definition[] = [];
  private support: Definition | null = null;
  /** A test outside the focus reaches the definition. */
  private reachedByOthers = false;
  private limit: number;

  constructor(
    private readonly root: Definition,
    private readonly graph: Graph,
    private readonly bounds: Bounds,
  ) {
    this.limit = graph.meter.spent + bounds.total;
    this.add({ definition: root, next: null, certain: true, byReference: false });
    this.run();
  }

  private readonly exhausted = (): boolean => this.graph.meter.spent > this.limit;

  private run(): void {
    for (let level = this.nextLevel(); level.length; level = this.nextLevel()) {
      // Tests first: one that names any definition of the level ends the search before more code is read.
      for (const tier of ['test', 'code'] as const) {
        for (const node of level) {
          if (!this.expand(node, tier)) {
            this.cutShort = !this.reached;
            this.doubt ??= BOUND_REACHED;
            return;
          }
        }
      }
    }
    if (this.bounds.exhaustive || !this.reached) this.lookForHiddenUses();
  }

  private nextLevel(): Node[] {
    if (this.waiting.certain.length) return this.waiting.certain.splice(0);
    const settled = this.reached || this.doubt !== null || this.arrivals.size > 0;
    return settled && !this.bounds.exhaustive ? [] : this.waiting.uncertain.splice(0);
  }

  private expand(node: Node, tier: Tier): boolean {
    if (this.exhausted()) return false;
    if (this.nodes.get(node.definition) !== node) return true;
    const aliases = this.graph.aliases(node.definition);
    const known = aliases.size;
    for (const step of this.stepsFrom(node.definition, tier)) {
      this.note(step, node);
      if (this.exhausted()) return false;
    }
    // Tests may know it only by a name that other code gives it.
    return tier === 'code' && aliases.size > known ? this.expand(node, 'test') : true;
  }

  /** The uses by name, and then by the addresses that the uses in production code give it. */
  private *stepsFrom(definition: Definition, tier: Tier): Generator<SearchStep> {
    const within = this.bounds.focus?.holdsTestCode ?? ((): boolean => true);
    if (tier === 'test') return yield* usersOf(definition, tier, this.graph, within);
    const uses: SearchStep[] = [];
    for (const step of usersOf(definition, tier, this.graph)) {
      if (step.kind === 'use') uses.push(step);
      yield step;
    }
    yield* this.graph.addresses.clientsOf(definition, uses, within);
  }

  /** A framework may load a module for the handlers that it registers, unless these wait to be asked for. */
  private isInPlay(definition: Definition): boolean {
    const { focus } = this.bounds;
    if (!focus || (has(definition, 'registered') && !this.graph.addresses.isOnlyAddressed(definition))) return true;
    return focus.mayLoad(definition.path);
  }

  private noteEvidentEscape(definition: Definition): void {
    const escaping = this.doubt === null && this.graph.escapes.evident(definition);
    if (escaping && this.isInPlay(definition)) this.doubt = escaping.reason;
  }

  private note(step: SearchStep, node: Node): void {
    if (step.kind === 'doubt') this.doubt ??= step.reason;
    if (step.kind === 'mock' && !node.next && !this.mocks.includes(step.placed)) this.mocks.push(step.placed);
    if (step.kind !== 'use') return;
    const { user, references } = step;
    const found: Node = {
      definition: user,
      next: node,
      certain: node.certain && step.certain,
      byReference: !step.byAddress,
    };
    for (const reference of references) this.noteEscape(reference, found, node);
    const runsAtLoad = user.kind === 'code' || references.some(({ atLoad, role }) => atLoad && role === 'call');
    if (runsAtLoad && user.kind !== 'test' && this.graph.project.roleOf(user) !== 'test' && !has(user, 'entry')) {
      this.arriveByLoading({ ...found, certain: found.certain && references.some(({ role }) => role === 'call') });
    }
    // A decorator runs when its function is defined, and its wrapper whenever that is called.
    this.add(found);
  }

  /** Code that is handed to a call outside any function, or an object that is handed to a library, may be run by that. */
  private noteEscape({ passedTo, atLoad, role }: Reference, user: Node, used: Node): void {
    if (passedTo?.kind !== 'call' || !atLoad || (role === 'call' && used.definition.kind !== 'class')) return;
    if (this.graph.resolver.callees(passedTo, user.definition).length && user.definition.kind !== 'code') return;
    if (this.isInPlay(user.definition))
      this.doubt ??= `${user.definition.path} hands ${symbolOf(used.definition)} to other code as it loads`;
  }

  private add(node: Node): void {
    const { definition } = node;
    if (definition.kind === 'test') {
      this.arrive(definition, node);
      return;
    }
    const known = this.nodes.get(definition);
    if (known && known.next?.definition !== node.next?.definition) this.joins.add(definition);
    if (known && (known.certain || !node.certain)) return;
    this.nodes.set(definition, node);
    (node.certain ? this.waiting.certain : this.waiting.uncertain).push(node);
    if (this.graph.project.roleOf(definition) === 'test') this.addTestSupport(node);
    else this.noteEvidentEscape(definition);
    const { owner } = definition;
    const implicit = definition.kind !== 'function' || has(definition, 'constructor') || has(definition, 'special');
    if (owner?.kind === 'class' && implicit) {
      this.add({
        definition: this.graph.resolver.hierarchy.typeOf(owner),
        next: node,
        certain: node.certain && definition.kind === 'function',
        byReference: false,
      });
    }
  }

  /** Hooks, and statements outside any test, run for the tests around them. */
  private addTestSupport(node: Node): void {
    const { definition } = node;
    const { project, corpus, resolver } = this.graph;
    const hook = has(definition, 'hook');
    if (definition.kind === 'function' && !hook) {
      // A runner, a framework or the code under test may call a helper that no test names.
      if (!has(definition, 'fixture')) this.support ??= definition;
      return;
    }
    const scope = definition.kind === 'class' || definition.kind === 'suite' ? definition : definition.owner;
    const tests = project.testsIn(definition.path).filter((test) => !scope || ownersOf(test).includes(scope));
    const certain = node.certain && (hook || definition.kind === 'code' || definition.kind === 'suite');
    for (const test of tests) this.arrive(test, { definition: test, next: node, certain, byReference: false });
    if (scope?.kind === 'class' && hook)
      this.add({ definition: scope, next: node, certain: node.certain, byReference: false });
    if (tests.length) return;
    this.support ??= definition;
    if (scope || !hook) return;
    const users = corpus
      .files(definition.path, 'test')
      .filter((path) => resolver.fixtures.ambientFiles(path).includes(definition.path));
    for (const path of this.bounds.exhaustive
      ? users
      : users.filter(this.bounds.focus?.holdsTestCode ?? Boolean).slice(0, 3)) {
      for (const test of project.testsIn(path))
        this.arrive(test, { definition: test, next: node, certain, byReference: false });
    }
  }

  private arriveByLoading(node: Node): void {
    const { loading, project, escapes } = this.graph;
    const { path } = node.definition;
    if (this.bounds.focus) {
      if (this.isInPlay(node.definition)) this.doubt ??= `${path} uses it as it loads`;
      return;
    }
    if (this.bounds.exhaustive) {
      const { tests, open } = loading.importersOf(path);
      this.doubt ??= open;
      for (const { test, certain } of tests)
        this.arrive(test, { definition: test, next: node, certain: certain && node.certain, byReference: false });
      return;
    }
    if (!node.certain) this.doubt ??= `${path} uses it as it loads`;
    if (this.reached || !node.certain) return;
    const { file, doubt } = loading.loaderOf(path, this.exhausted);
    const [test] = file ? project.testsIn(file) : [];
    if (test) this.arrive(test, { definition: test, next: node, certain: node.certain, byReference: false });
    else this.doubt ??= doubt ?? escapes.openEndedTest(path)?.reason ?? `${path} uses it as it loads`;
  }

  private arrive(test: Definition, node: Node): void {
    if (this.bounds.focus?.tests.has(test) === false) {
      this.reachedByOthers = true;
      return;
    }
    if (
      this.arrivals.get(test)?.certain ||
      (!node.certain && this.arrivals.has(test)) ||
      (!test.owner && has(test, 'uncollected'))
    )
      return;
    const way: Node[] = [];
    for (let step: Node | null = node; step; step = step.next) way.push(step);
    if (!this.bounds.exhaustive && test.detail().markers.some(({ kind, condition }) => kind === 'skip' && !condition))
      return;
    const entry = node.next?.definition.name ?? '';
    const mocks =
      this.bounds.exhaustive || this.exhausted()
        ? []
        : this.graph.mocks.of(test).filter((placed) => isInForce(placed, test, entry));
    const cuts = (placed: PlacedMock, user: Node): boolean =>
      user.next !== null && this.graph.mocks.intercepts(placed, user.next.definition, user.definition);
    const last = way.at(-2);
    const blocker = last && mocks.find((placed) => cuts(placed, last));
    if (blocker) {
      this.blocked.set(test, blocker);
      return;
    }
    const cutAt = way.findIndex((user) => mocks.some((placed) => cuts(placed, user)));
    if (cutAt >= 0) {
      this.behindMocks.push(...way.slice(1, cutAt + 1).map(({ definition }) => definition));
      return;
    }
    const { certain } = node;
    const path = way.map(({ definition }) =>
      definition === test ? testName(test) : symbolOf(definition) || definition.path,
    );
    const direct =
      node.byReference &&
      way.slice(1, -1).every((step) => !step.byReference && step.definition === enclosingClass(this.root));
    this.arrivals.set(test, { test, path, certain, direct });
    this.blocked.delete(test);
    if (certain && !this.reached) {
      this.reached = true;
      this.limit = Math.min(this.limit, this.graph.meter.spent + this.bounds.afterFirst);
    }
  }

  private lookForHiddenUses(): void {
    if (this.behindMocks.some((definition) => this.joins.has(definition)))
      this.doubt ??= 'a mock cuts one way to it, and there may be another';
    if (this.support && !this.reachedByOthers && !this.arrivals.size && !this.blocked.size) {
      this.doubt ??= `test code in ${this.support.path} uses it, and no test is seen to use that`;
    }
    for (const definition of this.nodes.keys()) {
      if (this.doubt || (this.arrivals.size && !this.bounds.exhaustive)) return;
      if (this.graph.project.roleOf(definition) === 'test') continue;
      this.cutShort = this.exhausted();
      const isCalledByName = definition === this.root && this.blocked.size > 0;
      const reason = this.cutShort ? BOUND_REACHED : this.graph.escapes.hidden(definition, isCalledByName)?.reason;
      if (reason && (this.cutShort || this.isInPlay(definition))) this.doubt = reason;
    }
  }
}
