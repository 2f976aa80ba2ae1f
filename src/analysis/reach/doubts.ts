import { append, memoize, once } from '../../model/collections.js';
import { type Definition, symbolOf } from '../../model/facts.js';
import { has } from '../symbols/outline.js';
import { holdsWord, stemOf } from './corpus.js';
import type { Graph } from './graph.js';
import { lookedUp } from './lookups.js';
import { ModuleDoubts } from './module-doubts.js';
import { dynamicUsesIn } from './references.js';
import { usersOf } from './users.js';

/** Files that no parser reads, and that can name code for a runner or framework to call. */
const SETTINGS = /\.(toml|cfg|ini|ya?ml|html?|jinja2?|j2|vue|svelte|astro|mdx|feature|robot|sh)$/;
const NOT_SETTINGS = /(^|\/)(docs?|node_modules|\.[^/]+)\/|lock\.yaml$|^(mkdocs|\.)/;
const RUNS_TESTS = /(^|\/)([^/]+\.(toml|cfg|ini|sh)|(make|just)file|(nox|tasks)\w*\.py)$|^\.[^/]*(\/[^/]+)*\.ya?ml$/i;
const RUNS_EXAMPLES = /-doctest|\bxdoctest|(import|from|-m) (doctest|sybil|pytest_examples)\b/;
const BUILT_NAME = /["'`](_*[a-z]+_?)(?:%s|\$?\{|["'`]\s*\+)/g;
const MAX_SETTINGS = 3000;
const MAX_SUBCLASS_DEPTH = 2;

/** A block that runs only when its file is started as a script. */
function isMainGuard(definition: Definition): boolean {
  return definition.kind === 'code' && has(definition, 'entry') && /^if\b.*main/.test(definition.text);
}

/** The ways in which code runs although nothing is seen to refer to it. Each answer is a reason, or null. */
export class Doubts {
  private readonly modules: ModuleDoubts;

  constructor(private readonly graph: Graph) {
    this.modules = new ModuleDoubts(graph);
  }

  /** What the definition itself shows. */
  evident(definition: Definition): string | null {
    const { resolver, project } = this.graph;
    const symbol = symbolOf(definition) || `the top level of ${definition.path}`;
    const { owner } = definition;
    if (has(definition, 'registered')) return `a decorator may register ${symbol}`;
    if (/^\s*>>> /m.test(definition.text) && this.mayRunExamples(definition.path))
      return `${symbol} has examples that a runner may execute`;
    if (has(definition, 'entry') && !isMainGuard(definition)) return `${symbol} is an entry point`;
    const type = definition.kind === 'class' ? definition : owner?.kind === 'class' ? owner : null;
    const base = type && resolver.lineage(type).outsideBase;
    if (base) return `${type.name} extends ${base}, which is outside the repository`;
    if (owner?.kind !== 'class') return null;
    if (has(owner, 'registered')) return `a decorator may register ${owner.name}`;
    const protocol = project.languageOf(definition.path)?.builtinMembers.has(definition.name);
    return protocol ? `other libraries call methods named ${definition.name}` : null;
  }

  /** What takes a look at other files. */
  hidden(definition: Definition, isCalledByName: boolean): string | null {
    if (isMainGuard(definition)) {
      return (
        this.namedInSettings(definition.path) ?? this.openEndedTest(this.graph.corpus.files(definition.path, 'test'))
      );
    }
    if (!definition.name && definition.kind !== 'function') return null;
    const setting = this.settings().find((path) => holdsWord(this.graph.project.tree.bytes(path), definition.name));
    if (setting) return `${setting} names ${definition.name}`;
    return (
      lookedUp(definition, isCalledByName, this.graph) ??
      this.namedByPrefix(definition, isCalledByName) ??
      (definition.owner ? null : this.modules.of(definition)) ??
      // A method that tests call by name is there for callers, and is no callback of a library.
      (isCalledByName ? null : this.ownerEscapes(definition))
    );
  }

  /** A library may call the methods of an object that it is given. */
  private ownerEscapes({ owner, kind }: Definition): string | null {
    return owner?.kind === 'class' && kind === 'function' ? this.classEscapes(owner, 0) : null;
  }

  private classEscapes(owner: Definition, depth: number): string | null {
    const { resolver } = this.graph;
    for (const sighting of [...usersOf(owner, 'test', this.graph), ...usersOf(owner, 'code', this.graph)]) {
      if (sighting.kind === 'doubt') return sighting.reason;
      if (sighting.kind !== 'use') continue;
      const { user, references } = sighting;
      const isSubclass = user.kind === 'class' && user !== owner && resolver.lineage(user).classes.includes(owner);
      const base = isSubclass && resolver.lineage(user).outsideBase;
      if (base) return `its subclass ${user.name} extends ${base}, which is outside the repository`;
      const bySubclass = isSubclass && depth < MAX_SUBCLASS_DEPTH && this.classEscapes(user, depth + 1);
      if (bySubclass) return bySubclass;
      const escapes = references.some(({ passedTo, role }) =>
        passedTo?.kind === 'call'
          ? !resolver.callees(passedTo, user).length
          : role === 'value' && user.kind !== 'class' && user.kind !== 'test',
      );
      if (escapes) return `${user.path} hands ${owner.name} to code that was not followed`;
    }
    return null;
  }

  namedInSettings(path: string): string | null {
    const { tree } = this.graph.project;
    const dotted = path
      .replace(/\.\w+$/, '')
      .split('/')
      .slice(-2);
    const setting = this.settings().find(
      (file) =>
        dotted.length > 1 && [dotted.join('.'), dotted.join('/')].some((name) => holdsWord(tree.bytes(file), name)),
    );
    return setting ? `${setting} names ${path}` : null;
  }

  /** A test that starts a process, or loads code by a computed name, may run any module. */
  readonly openEndedTest = memoize((testFiles: readonly string[]): string | null => {
    for (const path of this.graph.corpus.readInTurn(testFiles)) {
      const found = this.graph
        .dynamicDefinitions(path)
        .some((user) => dynamicUsesIn(user).some((use) => use.operator !== 'lookup'));
      if (found) return `${path} starts a process or loads code by name`;
    }
    return null;
  });

  private mayRunExamples(path: string): boolean {
    return this.mentionsDoctest(this.graph.corpus.files(path, 'test'));
  }

  private readonly mentionsDoctest = memoize((testFiles: readonly string[]): boolean => {
    const { tree } = this.graph.project;
    const paths = [...tree.paths.filter((path) => RUNS_TESTS.test(path)), ...testFiles];
    tree.preload(paths);
    return paths.some((path) => RUNS_EXAMPLES.test(tree.text(path) ?? ''));
  });

  /** A dispatcher builds names such as `visit_` plus a node's kind. */
  private namedByPrefix({ name, path, owner }: Definition, isCalledByName: boolean): string | null {
    const { corpus } = this.graph;
    const prefix = /^_*[a-z]+(_|(?=[A-Z]))/.exec(name)?.[0];
    const builders = (prefix && this.builtPrefixes(corpus.files(path, 'code')).get(prefix)) || [];
    const inSight = (file: string): boolean => file === path || corpus.mentions(file, owner?.name ?? stemOf(path));
    const file = builders.find((each) => !isCalledByName || inSight(each));
    return file ? `${file} builds names that start with ${prefix}` : null;
  }

  private readonly builtPrefixes = memoize((files: readonly string[]): Map<string, string[]> => {
    const { tree } = this.graph.project;
    const builders = new Map<string, string[]>();
    tree.preload(files);
    for (const file of files)
      for (const [, prefix = ''] of (tree.text(file) ?? '').matchAll(BUILT_NAME)) append(builders, prefix, file);
    return builders;
  });

  private readonly settings = once((): string[] => {
    const { tree } = this.graph.project;
    const paths = tree.paths.filter((path) => SETTINGS.test(path) && !NOT_SETTINGS.test(path)).slice(0, MAX_SETTINGS);
    tree.preload(paths);
    return paths;
  });
}
