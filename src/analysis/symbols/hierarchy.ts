import { memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { lastName } from '../../model/walk.js';
import { definitionsIn } from './modules.js';
import { definitionsNamed, has, membersOf } from './outline.js';
import type { Resolver } from './resolver.js';

const MAX_GENERATIONS = 100;

export interface Lineage {
  /** The class itself, the other parts of its type, then its bases in the repository, nearest first. */
  readonly classes: readonly Definition[];
  /** A base outside the repository, or one that could not be resolved, that may call the class's methods. */
  readonly outsideBase: string | null;
}

/** How types relate: their parts, their bases and the interfaces that they implement. */
export class Hierarchy {
  private readonly lineages = new Map<Definition, Lineage>();

  constructor(private readonly resolver: Resolver) {}

  /** The type that an extension adds to, where that is in the repository; any other class itself. */
  typeOf(part: Definition): Definition {
    const named = part.extension ? definitionsIn(this.resolver.outerName(part.name, part)) : [];
    return named.find(({ kind }) => kind === 'class') ?? part;
  }

  lineage(type: Definition, generation = 0): Lineage {
    const known = this.lineages.get(type);
    if (known) return known;
    if (generation >= MAX_GENERATIONS) return { classes: [type], outsideBase: 'a distant ancestor' };
    const classes = new Set([type, ...this.partsOf(this.typeOf(type))]);
    let outsideBase: string | null = null;
    this.lineages.set(type, { classes: [...classes], outsideBase });
    for (const part of [...classes]) {
      const inherited = this.inheritedBy(part, generation);
      for (const ancestor of inherited.flatMap((lineage) => lineage.classes)) classes.add(ancestor);
      // An outside interface calls only the methods of the part that implements it.
      if (part === type || !part.extension)
        outsideBase ??= inherited.find((lineage) => lineage.outsideBase)?.outsideBase ?? null;
    }
    const lineage = { classes: [...classes], outsideBase };
    this.lineages.set(type, lineage);
    return lineage;
  }

  /** Whether a value that is declared as `base` may be of this type. */
  isSubtype(type: Definition, base: Definition): boolean {
    if (this.lineage(type).classes.includes(base)) return true;
    if (!has(base, 'structural')) return false;
    const own = this.methodNamesOf(type);
    return this.methodNamesOf(base).every((name) => own.includes(name));
  }

  /** Whether any of the classes has a member of such a name. */
  declares(classes: readonly Definition[], name: RegExp): boolean {
    const { project } = this.resolver;
    return classes.some((type) => membersOf(project.facts(type.path), type).some((member) => name.test(member.name)));
  }

  private methodNamesOf(type: Definition): string[] {
    return this.lineage(type)
      .classes.flatMap((part) => membersOf(this.resolver.project.facts(part.path), part))
      .flatMap(({ kind, name }) => (kind === 'function' ? [name] : []));
  }

  private inheritedBy(part: Definition, generation: number): Lineage[] {
    const { resolver } = this;
    return part.detail().bases.flatMap((written): Lineage[] => {
      const base = written.kind === 'index' ? written.object : written;
      const inside = definitionsIn(resolver.values(base, part)).filter(
        (found) => found.kind === 'class' && found !== part,
      );
      if (inside.length) return inside.map((found) => this.lineage(found, generation + 1));
      const isInert = resolver.project.languageOf(part.path)?.inertBases.has(lastName(base));
      return isInert ? [] : [{ classes: [], outsideBase: lastName(base) || 'a computed class' }];
    });
  }

  /** A type's declaration, then its extensions. */
  private readonly partsOf = memoize((type: Definition): Definition[] => {
    const { project, modules } = this.resolver;
    const namespaces = project.languageOf(type.path)?.namespaces;
    if (!namespaces) return [type];
    const files = namespaces.extendingFiles?.(type.path, project.tree, type.name) ?? modules.siblingsOf(type.path);
    const extensions = modules
      .mentioning([...new Set([type.path, ...files])], type.name)
      .flatMap((path) => definitionsNamed(project.facts(path), type.name))
      .filter((part) => part.extension && this.typeOf(part) === type);
    return [type, ...extensions];
  });
}
