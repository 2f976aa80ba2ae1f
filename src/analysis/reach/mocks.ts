import type { Mock } from '../../model/code.js';
import { groupBy, memoize, memoizeWeakly } from '../../model/collections.js';
import { DEFAULT_EXPORT, type Definition } from '../../model/facts.js';
import { holdsLine } from '../../model/lines.js';
import { ownSteps, visitSteps } from '../../model/walk.js';
import { definitionsIn, type Target, UNKNOWN } from '../symbols/modules.js';
import { has, ownersOf } from '../symbols/outline.js';
import type { Resolver } from '../symbols/resolver.js';
import { namesUsedBy, referencesTo } from './references.js';

export interface PlacedMock {
  readonly mock: Mock;
  /** The test, fixture, hook or helper that sets it up. */
  readonly scope: Definition;
}

export const mocksIn = memoizeWeakly((scope: Definition): PlacedMock[] => {
  const found: PlacedMock[] = [];
  visitSteps(scope.detail().body, {
    step: (step) => {
      if (step.kind === 'mock') found.push({ mock: step.mock, scope });
    },
  });
  return found;
});

/** Whether every use of a name in a test comes while the mock is in place. */
export function isInForce({ mock, scope }: PlacedMock, test: Definition, name: string): boolean {
  if (scope !== test || mock.target.kind === 'module') return true;
  const lines = callLines(test, name);
  return (
    lines.length <= (mock.times ?? Infinity) && lines.every((line) => line >= mock.line && line <= (mock.until ?? line))
  );
}

/** A hook that mocks under a condition lets some tests opt out. */
function isOptional({ mock, scope }: PlacedMock): boolean {
  if (!has(scope, 'hook')) return false;
  return scope
    .detail()
    .body.some(
      (step) =>
        step.kind === 'branch' &&
        step.line < mock.line &&
        (step.endLine >= mock.line || ownSteps([step]).some(({ kind }) => kind === 'return')),
    );
}

function callLines(user: Definition, name: string): number[] {
  return referencesTo(user, name).flatMap(({ expr, role }) => (role === 'call' ? [expr.line] : []));
}

/** Tells which mocks are in force in a test, and what they replace. */
export class Mocks {
  constructor(private readonly resolver: Resolver) {}

  readonly of = memoize((test: Definition): PlacedMock[] => {
    const scopes = [test, ...ownersOf(test), ...this.resolver.fixtures.around(test), ...this.helpersOf(test)];
    return [...new Set(scopes)]
      .flatMap(mocksIn)
      .filter((placed) => !isOptional(placed) && !this.isUndone(placed, test));
  });

  /** The test may take the mock away, and then use what it stood for. */
  private isUndone({ mock: { target } }: PlacedMock, test: Definition): boolean {
    if (target.kind === 'module') return false;
    const { endsMock } = this.resolver.project.languageOf(test.path) ?? {};
    const ends = [...namesUsedBy(test)].flatMap((name) => (endsMock?.test(name) ? callLines(test, name) : []));
    if (!ends.length) return false;
    const first = Math.min(...ends);
    const isLater = (name: string): boolean =>
      !endsMock?.test(name) && callLines(test, name).some((line) => line > first);
    return [...namesUsedBy(test)].some(isLater);
  }

  /** What a mock of one name stands in for; the module, for a mock of a module. */
  targetsOf({ mock: { target }, scope }: PlacedMock): Target[] {
    if (target.kind === 'module') return [this.resolver.modules.module(target.module, scope.path)];
    const name = target.kind === 'member' ? target.name : target.members.at(-1);
    const holders = this.holdersOf({ mock: { target }, scope });
    return name === undefined ? holders : holders.flatMap((holder) => this.resolver.member(holder, name));
  }

  /** Whether the mock stands in for the definition, wherever it is used from. */
  standsFor(placed: PlacedMock, definition: Definition): boolean {
    const { target, callsThrough } = placed.mock;
    if (callsThrough) return false;
    const whole = [definition, ...ownersOf(definition)];
    const targets = this.targetsOf(placed);
    if (target.kind !== 'module') return definitionsIn(targets).some((found) => whole.includes(found));
    const top = whole.at(-1) ?? definition;
    const [module = UNKNOWN] = targets;
    return [top.name, DEFAULT_EXPORT].some(
      (name) =>
        (target.only?.includes(name) ?? true) &&
        !target.keeps.includes(name) &&
        definitionsIn(this.resolver.modules.member(module, name)).includes(top),
    );
  }

  /** Whether `user`, when it names the definition, gets the mock instead. */
  intercepts(placed: PlacedMock, definition: Definition, user: Definition): boolean {
    if (!this.standsFor(placed, definition)) return false;
    const { mock } = placed;
    const uses = referencesTo(user, definition.name).filter(
      ({ role }) => role !== 'object' || definition.kind !== 'function',
    );
    if (!isInForce(placed, user, definition.name)) return false;
    const holders = mock.target.kind === 'module' ? [] : this.holdersOf(placed);
    const sites = holders.flatMap((holder) => (holder.kind === 'module' ? this.resolver.modules.filesOf(holder) : []));
    // Where a module's own code reads its names directly, no mock of the module gets between them.
    const sealed = this.resolver.project.facts(definition.path)?.exports() !== null;
    if (mock.target.kind === 'module' || (sealed && sites.length)) return user.path !== definition.path;
    if (!sites.length || definition.owner) return true;
    const isHandle = placed.scope === user && mock.handle?.kind === 'name' && mock.handle.name === definition.name;
    // A mock of a module's name replaces only the uses that look it up in that module.
    return uses.every(({ expr }) =>
      expr.kind === 'member'
        ? this.resolver
            .values(expr.object, user)
            .some((holder) => sites.some((site) => this.resolver.modules.includes(holder, site)))
        : sites.includes(user.path) || isHandle || this.importsWhenRun(user, definition.name),
    );
  }

  private importsWhenRun(user: Definition, name: string): boolean {
    const imports = this.resolver.project.facts(user.path)?.imports() ?? [];
    return imports.some((entry) => entry.local === name && holdsLine(user, entry.line));
  }

  private holdersOf({ mock: { target }, scope }: { mock: Pick<Mock, 'target'>; scope: Definition }): Target[] {
    if (target.kind === 'member') return this.resolver.values(target.object, scope);
    const module = this.resolver.modules.module(target.module, scope.path);
    const members = target.kind === 'path' ? target.members.slice(0, -1) : [];
    return members.reduce(
      (holders, name) =>
        holders.flatMap((holder) => this.resolver.member(holder, name)).flatMap((found) => this.resolver.held(found)),
      [module],
    );
  }

  /** The functions of the test's own file that it names. */
  private helpersOf(test: Definition): Definition[] {
    const names = new Set(namesUsedBy(test));
    const definitions = this.functionsIn(test.path);
    return [...names]
      .flatMap((name) => definitions.get(name) ?? [])
      .filter((helper) => !helper.owner || ownersOf(test).includes(helper.owner));
  }

  private readonly functionsIn = memoize((path: string) =>
    groupBy(
      this.resolver.project.facts(path)?.definitions.filter((found) => found.kind === 'function') ?? [],
      (found) => found.name,
    ),
  );
}
