import { memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { definitionsIn } from './modules.js';
import { has, membersOf, ownersOf } from './outline.js';
import type { Resolver } from './resolver.js';

/** A class, a suite or, with no owner, a file. */
interface Scope {
  readonly path: string;
  readonly owner: Definition | null;
}

export function fixtureName(fixture: Definition): string {
  return fixture.detail().provides ?? fixture.name;
}

/** Finds the code that a runner puts around a test. */
export class Fixtures {
  constructor(private readonly resolver: Resolver) {}

  /** The fixture that a test or another fixture gets under this name. */
  askedBy(user: Definition, name: string): Definition | undefined {
    const asks = this.resolver.project.roleOf(user) === 'test' && this.wanted(user).includes(name);
    return asks ? this.nearest(user, name) : undefined;
  }

  private nearest(user: Definition, name: string): Definition | undefined {
    const { project, modules } = this.resolver;
    const provides = (found: Definition): boolean =>
      found !== user && has(found, 'fixture') && fixtureName(found) === name;
    for (const { path, owner } of this.scopesOf(user)) {
      const functions = membersOf(project.facts(path), owner).filter((member) => member.kind === 'function');
      const found =
        functions.find((member) => member.name === name && provides(member)) ??
        functions.find((member) => member.text.includes(name) && provides(member)) ??
        (owner ? undefined : definitionsIn(modules.inFile(path, name)).find(provides));
      if (found) return found;
    }
    return undefined;
  }

  /** The hooks that run around a test, and the fixtures that it and they ask for. */
  readonly around = memoize((test: Definition): Definition[] => {
    const hooks = this.scopesOf(test).flatMap(({ path, owner }) => this.hooksIn(path)(owner));
    // A nearer fixture of the same name takes the place of an automatic one.
    const inEffect = (hook: Definition): Definition =>
      (has(hook, 'fixture') && this.nearest(test, fixtureName(hook))) || hook;
    const found = new Set([test, ...hooks.map(inEffect)]);
    for (const user of found) {
      for (const name of this.wanted(user)) {
        const fixture = this.askedBy(user, name);
        if (fixture) found.add(fixture);
      }
    }
    found.delete(test);
    return [...found];
  });

  readonly ambientFiles = memoize((path: string): readonly string[] => {
    const { project } = this.resolver;
    return project.languageOf(path)?.ambientFiles(path, project.tree) ?? [];
  });

  private wanted(user: Definition): string[] {
    return [user, ...(user.kind === 'test' ? ownersOf(user) : [])].flatMap((asker) => asker.detail().fixtures);
  }

  /** Nearest first. */
  private scopesOf(user: Definition): Scope[] {
    const owners = ownersOf(user).flatMap((owner) =>
      owner.kind === 'class' ? this.resolver.lineage(owner).classes : [owner],
    );
    return [
      ...owners.map((owner) => ({ path: owner.path, owner })),
      ...[user.path, ...this.ambientFiles(user.path)].map((path) => ({ path, owner: null })),
    ];
  }

  private readonly hooksIn = memoize((path: string) =>
    memoize((owner: Definition | null): Definition[] => {
      const { project } = this.resolver;
      if (!project.holdsTestCode(path)) return [];
      const hint = project.languageOf(path)?.hookHint;
      return membersOf(project.facts(path), owner)
        .filter(({ kind, text }) => (kind === 'function' || kind === 'code') && (hint?.test(text) ?? true))
        .filter((member) => has(member, 'hook'));
    }),
  );
}
