import type { Project } from '../../model/change.js';
import { groupBy, memoize, memoizeWeakly } from '../../model/collections.js';
import { DEFAULT_EXPORT, type Definition, type FileFacts, type Import } from '../../model/facts.js';
import { holdsLine } from '../../model/lines.js';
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

type ModuleRef = Extract<Target, { kind: 'module' }>;

export const UNKNOWN: Target = { kind: 'unknown' };

export function targetOf(definition: Definition): Target {
  return { kind: 'definition', definition };
}

function isKnown(target: Target): boolean {
  return target.kind !== 'unknown';
}

export function definitionsIn(targets: readonly Target[]): Definition[] {
  return targets.flatMap((target) => (target.kind === 'definition' ? [target.definition] : []));
}

/** A name is followed through this many imports and exports by name, and is unknown beyond. */
const MAX_HOPS = 200;

/** What a file itself binds to a name, and else the modules that it takes over whole. */
interface Binding {
  readonly targets: Target[];
  readonly starred: readonly Target[];
}

const importsByName = memoizeWeakly((facts: FileFacts) => groupBy(facts.imports(), (entry) => entry.local));

/** Follows a top-level name through imports and exports to where it is defined. */
export class Modules {
  private readonly answers = new Map<string, Target[]>();
  private hops = 0;

  constructor(private readonly project: Project) {}

  /** The module that a file means by a specifier. */
  module(specifier: string, from: string): Target {
    return this.specifiersOf(from)(specifier);
  }

  /** A name as the file's own code sees it; nothing if the file does not bind it. */
  inFile(path: string, name: string): Target[] {
    return this.remember(`in\0${path}\0${name}`, () => this.throughStars(this.bound(path, name), name));
  }

  /** What the nearest import that is confined to a part of the file makes of a name; nothing if there is none. */
  inScope({ path, nameLine }: Definition, name: string): Target[] {
    const facts = this.project.facts(path);
    const [nearest] = ((facts && importsByName(facts).get(name)) ?? [])
      .filter(({ scope }) => scope && holdsLine(scope, nameLine))
      .sort((left, right) => (right.scope?.line ?? 0) - (left.scope?.line ?? 0));
    return nearest ? this.imported(nearest, path) : [];
  }

  /** A member of a module, as other files see it. */
  member(module: Target, name: string): Target[] {
    if (module.kind === 'external') return [{ kind: 'external', name: `${module.name}.${name}` }];
    if (module.kind !== 'module') return [UNKNOWN];
    return this.remember(`of\0${module.path}\0${name}`, () => {
      const found = this.throughStars(this.exported(module, name), name);
      return found.some(isKnown) ? found : (this.submodule(module, name) ?? found);
    });
  }

  imported({ module: specifier, name, member }: Pick<Import, 'module' | 'name' | 'member'>, from: string): Target[] {
    const module = this.module(specifier, from);
    if (name === null) return [module];
    const found = this.member(module, name);
    if (found.length) return member ? found.flatMap((type) => this.staticMember(type, member)) : found;
    return [name === DEFAULT_EXPORT ? module : UNKNOWN];
  }

  /** The files that a module is made of. */
  filesOf({ path, from }: ModuleRef): readonly string[] {
    return this.project.languageOf(from)?.namespaces?.filesOf(path, this.project.tree) ?? [path];
  }

  /** Whether the target is the module that a file is part of. */
  includes(target: Target, path: string): boolean {
    return target.kind === 'module' && this.filesOf(target).includes(path);
  }

  /** The other files of a file's module. */
  readonly siblingsOf = memoize((path: string): readonly string[] => {
    const module = this.project.languageOf(path)?.namespaces?.moduleOf(path, this.project.tree);
    return module === undefined
      ? []
      : this.filesOf({ kind: 'module', path: module, from: path }).filter((file) => file !== path);
  });

  /** Those of the files whose text holds a name, so that the others need not be parsed. */
  mentioning(paths: readonly string[], name: string): string[] {
    const { tree } = this.project;
    if (paths.length > 1) tree.preload(paths);
    return paths.filter((path) => tree.bytes(path)?.includes(name));
  }

  private staticMember(type: Target, name: string): Target[] {
    if (type.kind !== 'definition') return this.member(type, name);
    const members = membersNamed(this.project.facts(type.definition.path), type.definition, name);
    return members.length ? members.map(targetOf) : [UNKNOWN];
  }

  private declaredIn(paths: readonly string[], name: string): Target[] {
    const { namespaces } = this.project.languageOf(paths[0] ?? '') ?? {};
    return (namespaces?.declaring?.(paths, name, this.project.tree) ?? this.mentioning(paths, name)).flatMap((path) => {
      const facts = this.project.facts(path);
      return facts?.problem ? [UNKNOWN] : membersNamed(facts, null, name).map(targetOf);
    });
  }

  private submodule({ path: outer, from }: ModuleRef, name: string): Target[] | undefined {
    const path = this.project.languageOf(from)?.submodule(outer, name, this.project.tree);
    return path === undefined ? undefined : [{ kind: 'module', path, from }];
  }

  private bound(path: string, name: string): Binding {
    const facts = this.project.facts(path);
    if (!facts) return { targets: [], starred: [] };
    const imports = importsByName(facts);
    const own = membersNamed(facts, null, name).map(targetOf);
    const named = (imports.get(name) ?? []).filter(({ scope }) => !scope);
    const targets = [...own, ...named.flatMap((entry) => this.imported(entry, path))];
    if (!targets.length) targets.push(...this.declaredIn(this.siblingsOf(path), name));
    const stars = targets.length ? [] : (imports.get('*') ?? []);
    const statics = stars.flatMap((entry) =>
      entry.member ? definitionsIn(this.imported({ ...entry, member: name }, path)) : [],
    );
    if (statics.length) return { targets: statics.map(targetOf), starred: [] };
    return { targets, starred: stars.map((entry) => (entry.member ? UNKNOWN : this.module(entry.module, path))) };
  }

  private exported(module: ModuleRef, name: string): Binding {
    const [only, ...others] = this.filesOf(module);
    if (only !== undefined && !others.length) return this.exportedBy(only, name);
    // What one file of a package imports is its own, and no member of the package.
    return { targets: this.declaredIn(this.filesOf(module), name), starred: [] };
  }

  private exportedBy(path: string, name: string): Binding {
    const facts = this.project.facts(path);
    if (!facts || facts.problem) return { targets: this.project.tree.has(path) ? [UNKNOWN] : [], starred: [] };
    const exports = facts.exports();
    if (!exports) return this.bound(path, name);
    const targets = exports
      .filter((entry) => entry.exported === name)
      .flatMap((entry) => (entry.kind === 'local' ? this.inFile(path, entry.local) : this.imported(entry, path)));
    if (targets.length || name === DEFAULT_EXPORT) return { targets, starred: [] };
    const starred = exports.flatMap((entry) =>
      entry.kind === 'from' && entry.exported === '*' ? [this.module(entry.module, path)] : [],
    );
    return { targets, starred };
  }

  /** Looks in the modules that are taken over whole, depth first and each once. One outside the repository may hold any name. */
  private throughStars(start: Binding, name: string): Target[] {
    const waiting = start.starred.toReversed();
    const seen = new Set<string>();
    let doubt = start.targets;
    let submodule: Target[] | undefined;
    for (let module = waiting.pop(); module; module = waiting.pop()) {
      if (module.kind !== 'module') doubt = [UNKNOWN];
      if (module.kind !== 'module' || seen.has(module.path)) continue;
      seen.add(module.path);
      const { targets, starred } = this.exported(module, name);
      if (targets.some(isKnown)) return targets;
      if (targets.length) doubt = targets;
      submodule ??= this.submodule(module, name);
      waiting.push(...starred.toReversed());
    }
    return submodule ?? doubt;
  }

  private remember(key: string, find: () => Target[]): Target[] {
    const known = this.answers.get(key);
    if (known) return known;
    if (this.hops >= MAX_HOPS) return [UNKNOWN];
    // A cycle of imports finds nothing on its second visit.
    this.answers.set(key, []);
    this.hops++;
    const found = find();
    this.hops--;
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
