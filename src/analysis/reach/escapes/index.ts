import { memoize, once } from '../../../model/collections.js';
import type { Escape } from '../../../model/escapes.js';
import { type Definition, symbolOf } from '../../../model/facts.js';
import { hasPathRole } from '../../classify.js';
import { has } from '../../symbols/outline.js';
import { holdsWord, stemOf } from '../corpus.js';
import type { Graph } from '../graph.js';
import { dynamicUsesIn } from '../references.js';
import { lookedUp, namedByPrefix } from './computed-names.js';
import { classHandedOver, moduleHandedOver } from './handed-over.js';

const MAX_SETTINGS = 3000;

const fromOutside = (reason: string): Escape => ({ kind: 'called-from-outside', reason });

/** Finds the first way in which a definition may run although nothing is seen to refer to it. */
export class Escapes {
  constructor(private readonly graph: Graph) {}

  /** What the definition itself shows. */
  evident(definition: Definition): Escape | null {
    const { resolver, project, corpus } = this.graph;
    const language = project.languageOf(definition.path);
    const symbol = symbolOf(definition) || `the top level of ${definition.path}`;
    const { owner, name } = definition;
    if (has(definition, 'registered')) return fromOutside(`a decorator may register ${symbol}`);
    const emitted = language?.escapes?.toDefinition?.(definition, corpus);
    if (emitted) return emitted;
    if (has(definition, 'entry') && !has(definition, 'main-guard')) return fromOutside(`${symbol} is an entry point`);
    const type = definition.kind === 'class' ? definition : owner?.kind === 'class' ? owner : null;
    const base = type && resolver.lineage(type).outsideBase;
    if (base) return fromOutside(`${type.name} extends ${base}, which is outside the repository`);
    if (owner?.kind !== 'class') return null;
    if (has(resolver.hierarchy.typeOf(owner), 'registered'))
      return fromOutside(`a decorator may register ${owner.name}`);
    return language?.builtinMembers.has(name) ? fromOutside(`other libraries call methods named ${name}`) : null;
  }

  /** What takes a look at other files. */
  hidden(definition: Definition, isCalledByName: boolean): Escape | null {
    const { graph } = this;
    const { owner, kind, name, path } = definition;
    if (has(definition, 'main-guard')) return this.namedInSettings(path) ?? this.openEndedTest(path);
    if (!name && kind !== 'function') return null;
    // A method that tests call by name is there for callers, and is no callback of a library.
    const mayBeCallback = owner?.kind === 'class' && kind === 'function' && !isCalledByName;
    return (
      this.settingWith([name], name) ??
      lookedUp(definition, isCalledByName, graph) ??
      namedByPrefix(definition, isCalledByName, graph) ??
      (owner ? null : this.throughModule(definition)) ??
      (mayBeCallback ? classHandedOver(graph.resolver.hierarchy.typeOf(owner), graph) : null)
    );
  }

  namedInSettings(path: string): Escape | null {
    const parts = path
      .replace(/\.\w+$/, '')
      .split('/')
      .slice(-2);
    return parts.length > 1 ? this.settingWith([parts.join('.'), parts.join('/')], path) : null;
  }

  /** A test in the file's language that starts a process, or loads code by a computed name, may run any module. */
  openEndedTest(path: string): Escape | null {
    return this.openEndedAmong(this.graph.corpus.files(path, 'test'));
  }

  private readonly openEndedAmong = memoize((testFiles: readonly string[]): Escape | null => {
    const { graph } = this;
    const isOpenEnded = (user: Definition): boolean =>
      graph.project.roleOf(user) === 'test' && dynamicUsesIn(user).some((use) => use.operator !== 'lookup');
    for (const path of graph.corpus.readInTurn(testFiles)) {
      if (graph.dynamicDefinitions(path).some(isOpenEnded))
        return { kind: 'process', reason: `${path} starts a process or loads code by name` };
    }
    return null;
  });

  private throughModule(definition: Definition): Escape | null {
    const { corpus, project } = this.graph;
    const { path } = definition;
    const finder = project.languageOf(path)?.escapes;
    const outer = finder?.reexporterOf?.(path) ?? path;
    const isPassedOn = outer !== path && corpus.mentions(outer, stemOf(path));
    return (
      moduleHandedOver(path, this.graph) ??
      (isPassedOn ? moduleHandedOver(outer, this.graph) : null) ??
      finder?.throughModule?.(definition, corpus) ??
      null
    );
  }

  private settingWith(spellings: readonly string[], label: string): Escape | null {
    const { tree } = this.graph.project;
    const setting = this.settings().find((file) => spellings.some((word) => holdsWord(tree.bytes(file), word)));
    return setting ? { kind: 'named-in-text', reason: `${setting} names ${label}` } : null;
  }

  private readonly settings = once((): string[] => {
    const { tree } = this.graph.project;
    const paths = tree.paths
      .filter((path) => hasPathRole(path, 'namesCode') && !hasPathRole(path, 'unsearched'))
      .slice(0, MAX_SETTINGS);
    tree.preload(paths);
    return paths;
  });
}
