import type { Project } from '../../model/change.js';
import { groupBy, memoize, memoizeWeakly } from '../../model/collections.js';
import { DEFAULT_EXPORT, type Definition, type FileFacts, type Import } from '../../model/facts.js';
import { membersNamed } from './outline.js';

/** What an expression may stand for. */
export type Target =
  | { readonly kind: 'definition'; readonly definition: Definition }
  /** `exact` when it was seen to be constructed, so that it is of no subclass. */
  | { readonly kind: 'instance'; readonly of: Definition; readonly exact: boolean }
  | { readonly kind: 'module'; readonly path: string; readonly from: string }
  /** `name` is dotted, from the module's name. */
  | { readonly kind: 'external'; readonly name: string }
  | { readonly kind: 'unknown' };

export const UNKNOWN: Target = { kind: 'unknown' };

export function targetOf(definition: Definition): Target {
  return { kind: 'definition', definition };
}

export function definitionsIn(targets: readonly Target[]): Definition[] {
  return targets.flatMap((target) => (target.kind === 'definition' ? [target.definition] : []));
}

const importsByName = memoizeWeakly((facts: FileFacts) => groupBy(facts.imports(), (entry) => entry.local));

/** Follows a top-level name through imports and exports to where it is defined. */
export class Modules {
  private readonly answers = new Map<string, Target[]>();

  constructor(private readonly project: Project) {}

  /** The module that a file means by a specifier. */
  module(specifier: string, from: string): Target {
    return this.specifiersOf(from)(specifier);
  }

  /** A name as the file's own code sees it; nothing if the file does not bind it. */
  inFile(path: string, name: string): Target[] {
    return this.remember(`in\0${path}\0${name}`, () => {
      const facts = this.project.facts(path);
      if (!facts) return [];
      const imports = importsByName(facts);
      const own = membersNamed(facts, null, name).map(targetOf);
      const bound = [...own, ...(imports.get(name) ?? []).flatMap((entry) => this.imported(entry, path))];
      return bound.length ? bound : this.fromAny(imports.get('*') ?? [], name, path);
    });
  }

  /** A member of a module, as other files see it. */
  member(module: Target, name: string): Target[] {
    if (module.kind === 'external') return [{ kind: 'external', name: `${module.name}.${name}` }];
    if (module.kind !== 'module') return [UNKNOWN];
    return this.remember(`of\0${module.path}\0${name}`, () => {
      const { project } = this;
      const found = this.exported(module.path, name);
      if (found.some((target) => target.kind !== 'unknown')) return found;
      const path = project.languageOf(module.from)?.submodule(module.path, name, project.tree);
      return path === undefined ? found : [{ kind: 'module', path, from: module.from }];
    });
  }

  imported({ module: specifier, name }: Pick<Import, 'module' | 'name'>, from: string): Target[] {
    const module = this.module(specifier, from);
    if (name === null) return [module];
    const found = this.member(module, name);
    if (found.length) return found;
    return [name === DEFAULT_EXPORT ? module : UNKNOWN];
  }

  private exported(path: string, name: string): Target[] {
    const facts = this.project.facts(path);
    if (!facts) return this.project.tree.has(path) ? [UNKNOWN] : [];
    if (facts.problem) return [UNKNOWN];
    const exports = facts.exports();
    if (!exports) return this.inFile(path, name);
    const named = exports
      .filter((entry) => entry.exported === name)
      .flatMap((entry) => (entry.kind === 'local' ? this.inFile(path, entry.local) : this.imported(entry, path)));
    if (named.length || name === DEFAULT_EXPORT) return named;
    return this.fromAny(
      exports.flatMap((entry) => (entry.kind === 'from' && entry.exported === '*' ? [entry] : [])),
      name,
      path,
    );
  }

  /** Looks in modules that are taken over whole. One outside the repository may hold any name. */
  private fromAny(sources: readonly { readonly module: string }[], name: string, from: string): Target[] {
    let doubt: Target[] = [];
    for (const source of sources) {
      const module = this.module(source.module, from);
      const found = module.kind === 'module' ? this.member(module, name) : [UNKNOWN];
      if (found.some((target) => target.kind !== 'unknown')) return found;
      if (found.length) doubt = found;
    }
    return doubt;
  }

  private remember(key: string, find: () => Target[]): Target[] {
    const known = this.answers.get(key);
    if (known) return known;
    // A cycle of imports finds nothing on its second visit.
    this.answers.set(key, []);
    const found = find();
    this.answers.set(key, found);
    return found;
  }

  private readonly specifiersOf = memoize((from: string) =>
    memoize((specifier: string): Target => {
      const found = this.project.languageOf(from)?.resolveModule(specifier, from, this.project.tree);
      if (found?.kind === 'internal') return { kind: 'module', path: found.path, from };
      return found?.kind === 'external' ? { kind: 'external', name: specifier } : UNKNOWN;
    }),
  );
}
