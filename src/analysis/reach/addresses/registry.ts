import { type AddressKind, COMPUTED, type Registration } from '../../../model/addresses.js';
import type { Expr } from '../../../model/code.js';
import { memoize } from '../../../model/collections.js';
import type { Definition } from '../../../model/facts.js';
import { someExpr, visitExpr, visitSteps } from '../../../model/walk.js';
import { wordPattern } from '../../../model/words.js';
import { onlyValueGiven } from '../../symbols/given.js';
import { localsOf } from '../../symbols/locals.js';
import { definitionsIn } from '../../symbols/modules.js';
import { stemOf } from '../corpus.js';
import type { Graph } from '../graph.js';
import { type SearchStep, usersOf } from '../users.js';
import { plainPath, spell } from './spelling.js';

const MAX_MOUNT_DEPTH = 5;

/** A registration, with the definition that makes it. */
interface Entry extends Registration {
  readonly scope: Definition;
}

/** Where a definition can be asked for. */
export interface Address {
  readonly kind: AddressKind;
  /** From the application's root. */
  readonly path: string;
  readonly methods: readonly string[] | null;
  readonly names: readonly string[];
  /** The file that registers it. */
  readonly file: string;
  /** For a command, the groups that it belongs to. */
  readonly groups: readonly Definition[];
}

/** Finds the addresses of a definition, from the registrations that refer to it. */
export class Registry {
  constructor(private readonly graph: Graph) {}

  /** `uses` are those of the definition in production code. */
  addressesOf(definition: Definition, uses: readonly SearchStep[]): Address[] {
    const entries = [...this.decoratorsOf(definition), ...this.entriesAmong(uses)];
    return [...entries.flatMap((entry) => this.addressesFrom(entry, definition)), ...this.throughClass(definition)];
  }

  readonly decoratorsOf = memoize((definition: Definition): Entry[] =>
    definition.detail().decorators.flatMap((decorator) => {
      // A decorator without brackets is a call with no arguments.
      const bare: Expr = { kind: 'call', callee: decorator, args: [], line: decorator.line };
      return this.entryOf(decorator.kind === 'call' ? decorator : bare, definition);
    }),
  );

  /** A class that is registered runs the member that serves the request's method. */
  private throughClass({ owner, name, path }: Definition): Address[] {
    const { project, resolver } = this.graph;
    const methods = project.languageOf(path)?.addressing?.methodsServedBy?.(name);
    if (methods === undefined || owner?.kind !== 'class' || !resolver.lineage(owner).outsideBase) return [];
    return [...this.decoratorsOf(owner), ...this.entriesFor(owner)].flatMap((entry) =>
      this.addressesFrom({ ...entry, methods }, owner),
    );
  }

  private addressesFrom(entry: Entry, handler: Definition): Address[] {
    const { kind, methods, router, scope } = entry;
    const isCommand = kind === 'command';
    const groups = isCommand && router ? definitionsIn(this.graph.resolver.resolve(router, scope)) : [];
    const paths = isCommand ? [''] : this.pathsOf(entry, 0).map(plainPath);
    return paths.map((path) => ({ kind, path, methods, names: entry.names(handler.name), file: scope.path, groups }));
  }

  /** The entry's own path behind each prefix that its router is mounted under. */
  private pathsOf({ router, scope, path }: Entry, depth: number): string[] {
    const { resolver, project } = this.graph;
    const made = router && onlyValueGiven({ expr: router, scope }, resolver);
    const own =
      made?.expr.kind === 'call'
        ? project.languageOf(scope.path)?.addressing?.routerOf(made.expr, (part) => spell(part, made.scope, resolver))
        : null;
    const mounts = depth < MAX_MOUNT_DEPTH ? this.mountsOf(router, scope) : [];
    const isRoot = router ? own?.isApplication : !mounts.length && scope.kind === 'variable' && !scope.owner;
    const ownPrefix = own?.prefix ?? (router ? COMPUTED : '');
    const prefixes = mounts.flatMap((mount) =>
      this.pathsOf(mount, depth + 1).map((outer) => `${outer}/${mount.replacesPrefix ? '' : ownPrefix}`),
    );
    if (isRoot) prefixes.push('');
    return [...new Set(prefixes.length ? prefixes : [`${COMPUTED}/${ownPrefix}`])].map((prefix) => `${prefix}/${path}`);
  }

  private mountsOf(router: Expr | null, scope: Definition): Entry[] {
    if (!router) return scope.kind === 'variable' ? [...this.entriesFor(scope), ...this.entriesNaming(scope.path)] : [];
    if (router.kind === 'name' && scope.kind === 'function' && localsOf(scope).values.has(router.name)) {
      const isRouter = (part: Expr): boolean => part.kind === 'name' && part.name === router.name;
      const inside = this.entriesIn(scope).filter(({ targets }) => targets.some(isRouter));
      return inside.length ? inside : this.entriesFor(scope);
    }
    return definitionsIn(this.graph.resolver.resolve(router, scope)).flatMap(this.entriesFor);
  }

  private readonly entriesFor = memoize((definition: Definition): Entry[] =>
    this.entriesAmong([...usersOf(definition, 'code', this.graph)]),
  );

  /** Those that mount a module by its name:  path("shop/", include("shop.urls")) */
  private readonly entriesNaming = memoize((path: string): Entry[] => {
    const { corpus, resolver } = this.graph;
    const name = [...path.split('/').slice(-2, -1), stemOf(path)].join('.');
    const namesModule = (part: Expr, from: string): boolean =>
      part.kind === 'literal' && resolver.modules.includes(resolver.modules.module(part.value, from), path);
    return [...corpus.mentioning(name, path, 'code')].flatMap((file) =>
      corpus
        .definitionsMatching(file, wordPattern(name))
        .flatMap(this.entriesIn)
        .filter(({ targets }) => targets.some((target) => someExpr(target, (part) => namesModule(part, file)))),
    );
  });

  private entriesAmong(uses: readonly SearchStep[]): Entry[] {
    return uses.flatMap((use) => {
      if (use.kind !== 'use' || !use.certain) return [];
      const holding = this.entriesIn(use.user).filter((entry) =>
        use.references.some(({ expr }) => this.partsOf(entry).has(expr)),
      );
      // In a list inside a list, the innermost entry is the handler's own.
      return holding.filter(
        (outer) => !holding.some(({ targets }) => targets !== outer.targets && this.holdsAll(outer, targets)),
      );
    });
  }

  private holdsAll(entry: Entry, targets: readonly Expr[]): boolean {
    return targets.every((target) => this.partsOf(entry).has(target));
  }

  private readonly partsOf = memoize((entry: Entry): Set<Expr> => {
    const parts = new Set<Expr>();
    for (const target of entry.targets) visitExpr(target, { expr: (part) => void parts.add(part) });
    return parts;
  });

  private readonly entriesIn = memoize((scope: Definition): Entry[] => {
    const entries: Entry[] = [];
    visitSteps(scope.detail().body, { expr: (expr) => void entries.push(...this.entryOf(expr, scope)) });
    return entries;
  });

  private entryOf(call: Expr, scope: Definition): Entry[] {
    if (call.kind !== 'call') return [];
    const { project, resolver } = this.graph;
    const found = project
      .languageOf(scope.path)
      ?.addressing?.registrationOf(call, (part) => spell(part, scope, resolver));
    return found ? [{ ...found, scope }] : [];
  }
}
