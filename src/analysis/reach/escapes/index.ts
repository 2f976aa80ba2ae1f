import { posix } from 'node:path';
import { memoize, once } from '../../../model/collections.js';
import type { Escape, Sources } from '../../../model/escapes.js';
import { type Definition, symbolOf } from '../../../model/facts.js';
import { wordPattern } from '../../../model/words.js';
import { hasPathRole } from '../../classify.js';
import { has } from '../../symbols/outline.js';
import { stemOf } from '../corpus.js';
import type { Graph } from '../graph.js';
import { dynamicUsesIn } from '../references.js';
import { holdsWord } from '../word-index.js';
import { lookedUp, namedByPrefix } from './computed-names.js';
import { classHandedOver, moduleHandedOver } from './handed-over.js';

const MAX_SETTINGS = 3000;
const MAX_IMPORTERS = 20;
/** A variable of the environment, which may be set outside the repository, tells a framework to load it. */
const SETTINGS_MODULE = /settings|conf(ig)?\w*[./]/i;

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
    if (has(definition, 'registered') && !this.graph.addresses.isNeverAskedFor(definition))
      return fromOutside(`a decorator may register ${symbol}`);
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
      graph.project.languageOf(path)?.escapes?.toModule?.(path, graph.corpus) ??
      (mayBeCallback ? classHandedOver(graph.resolver.hierarchy.typeOf(owner), graph) : null)
    );
  }

  /** Whether a test can get a production file to run: by importing it, or through anything that may load an importer. */
  readonly mayRun = memoize((path: string): boolean => {
    const { corpus, project, loading } = this.graph;
    if (project.classOf(path) !== 'production' || this.openEndedTest(path)) return true;
    const files = new Set([path]);
    for (const file of files) {
      if (files.size > MAX_IMPORTERS || project.holdsTestCode(file) || this.mayBeLoadedByName(file)) return true;
      for (const tier of ['test', 'code'] as const)
        for (const other of corpus.mentioning(stemOf(file), file, tier))
          if (loading.mayImport(other, file)) files.add(other);
    }
    return false;
  });

  /** A framework finds a module by a setting, a string or its place, and then uses the classes and handlers in it. */
  private mayBeLoadedByName(path: string): boolean {
    const { corpus, project } = this.graph;
    const facts = project.facts(path);
    const finder = project.languageOf(path)?.escapes;
    const stem = stemOf(path);
    const inText = new RegExp(`["'./]${wordPattern(stem).source}["']`);
    const isQuotedIn = (file: string): boolean =>
      inText.test(project.tree.text(file) ?? '') && !this.graph.loading.mayImport(file, path);
    return (
      !facts ||
      SETTINGS_MODULE.test(path) ||
      // The file that stands for its folder loads with any module in it.
      !posix.basename(path).startsWith(stem) ||
      Boolean(facts.problem || this.settingWith([stem], path) || finder?.toModule?.(path, corpus)) ||
      facts.definitions.some(
        (found) => (found.kind === 'class' || found.kind === 'function') && !found.owner && this.evident(found),
      ) ||
      [...corpus.mentioning(stem, path, 'test'), ...corpus.mentioning(stem, path, 'code')].some(isQuotedIn)
    );
  }

  private readonly sourcesThatRun = once((): Sources => {
    const { corpus } = this.graph;
    return {
      tree: corpus.tree,
      files: corpus.files.bind(corpus),
      mentioning: corpus.mentioning.bind(corpus),
      mayRun: this.mayRun,
    };
  });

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
      finder?.throughModule?.(definition, this.sourcesThatRun()) ??
      null
    );
  }

  private settingWith(spellings: readonly string[], label: string): Escape | null {
    const { tree } = this.graph.project;
    const words = spellings.map((word) => Buffer.from(word));
    const setting = this.settings().find((file) => words.some((word) => holdsWord(tree.bytes(file), word)));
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
