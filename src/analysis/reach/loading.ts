import type { Dependents } from '../../model/change.js';
import { append, memoize } from '../../model/collections.js';
import type { Definition } from '../../model/facts.js';
import { hasPathRole } from '../classify.js';
import type { Graph } from './graph.js';
import { dynamicUsesIn } from './references.js';

/** Up to here, reading files one by one is quicker than reading all the code. */
const FEW_FILES = 8;
/** Past this many modules, some test files are taken to load everything. */
const MAX_LOADED = 200;

interface Loads {
  readonly paths: readonly string[];
  /** An import, or the whole file, that could not be resolved. */
  readonly doubt: string | null;
}

/** Which modules run when a test file loads. */
export class Loading {
  /** For each module that is known to load, a test file that loads it. */
  private readonly loaders = new Map<string, string>();
  private readonly expanded = new Set<string>();
  private doubt: string | null = null;

  constructor(private readonly graph: Graph) {}

  /** A test file that loads the module, or else why one still may; neither when none does. */
  loaderOf(path: string, exhausted: () => boolean): { readonly file?: string; readonly doubt?: string | null } {
    const { corpus, project } = this.graph;
    if (this.loaders.has(path)) return { file: this.loaders.get(path) };
    const near = [...corpus.namesakes(path), ...corpus.files(path, 'test')].filter(
      (file) => project.collects(file) && !this.expanded.has(file),
    );
    for (const file of corpus.readInTurn(near)) {
      if (!this.loaders.has(file)) this.loaders.set(file, file);
      const queue = new Set([file]);
      for (const loaded of queue) {
        if (this.loaders.has(path)) return { file: this.loaders.get(path) };
        if (exhausted()) return { doubt: 'the search reached its bound' };
        const { paths, doubt } = this.loadsOf(loaded);
        this.doubt ??= doubt;
        for (const next of paths) {
          if (!this.loaders.has(next)) this.loaders.set(next, file);
          if (!this.expanded.has(next)) queue.add(next);
        }
        if (queue.size > FEW_FILES) this.preloadCode(corpus.files(path, 'code'));
      }
      for (const loaded of queue) this.expanded.add(loaded);
    }
    return { file: this.loaders.get(path), doubt: this.doubt };
  }

  private readonly preloadCode = memoize((paths: readonly string[]): void => this.graph.project.tree.preload(paths));

  mayImport(file: string, module: string): boolean {
    const { paths, doubt } = this.loadsOf(file);
    return doubt !== null || paths.includes(module);
  }

  /** The files, with those that they load among the ones that pass. `open` where they may load others too. */
  loadedBy(files: readonly string[], passes: (path: string) => boolean): { paths: Set<string>; open: boolean } {
    const paths = new Set(files);
    const loadsByName = (user: Definition): boolean => dynamicUsesIn(user).some(({ operator }) => operator === 'load');
    let open = false;
    for (const file of paths) {
      if (paths.size > files.length + MAX_LOADED) return { paths, open: true };
      const loads = this.loadsOf(file);
      open ||= loads.doubt !== null || this.graph.dynamicDefinitions(file).some(loadsByName);
      const next = loads.paths.filter(passes);
      this.graph.project.tree.preload(next);
      for (const path of next) paths.add(path);
    }
    return { paths, open };
  }

  /** Every test that loads the module. */
  importersOf(path: string): Dependents {
    const { project, corpus } = this.graph;
    if (!project.languageOf(path)) return { tests: [], open: `no parser reads ${path}` };
    const { importers, open } = this.wholeGraph(corpus.files(path, 'test'));
    const routes = routesTo([path], importers);
    const doubtful = routesTo([...open.keys()], importers);
    const tests = [...new Map([...doubtful, ...routes])].flatMap(([file, route]) =>
      project.testsIn(file).map((test) => ({ test, path: route, certain: routes.has(file) })),
    );
    const unread = [...open.keys()].find((file) => project.collects(file) && project.facts(file)?.problem);
    return {
      tests,
      open: unread ? `${unread} could not be parsed` : (this.graph.escapes.namedInSettings(path)?.reason ?? null),
    };
  }

  private readonly wholeGraph = memoize((testFiles: readonly string[]) => this.readWholeGraph(testFiles));

  private readWholeGraph(testFiles: readonly string[]): {
    importers: Map<string, string[]>;
    open: Map<string, string>;
  } {
    const { corpus, project } = this.graph;
    project.tree.preload([...testFiles, ...corpus.files(testFiles[0] ?? '', 'code')]);
    const importers = new Map<string, string[]>();
    const open = new Map<string, string>();
    const files = new Set(testFiles);
    for (const file of files) {
      const { paths, doubt } = this.loadsOf(file);
      const reason = doubt ?? (this.loadsByComputedName(file) ? 'it loads code by a computed name' : null);
      if (reason) open.set(file, reason);
      for (const loaded of paths) {
        append(importers, loaded, file);
        files.add(loaded);
      }
    }
    return { importers, open };
  }

  private loadsByComputedName(path: string): boolean {
    return this.graph
      .dynamicDefinitions(path)
      .some((user) => dynamicUsesIn(user).some((use) => use.operator !== 'lookup'));
  }

  private readonly loadsOf = memoize((path: string): Loads => {
    const { project, resolver } = this.graph;
    const language = project.languageOf(path);
    const named = language?.namespaces?.filesLoadedBy?.(path, project.tree);
    if (named) return { paths: named, doubt: null };
    const facts = project.facts(path);
    if (!facts || !language)
      return { paths: [], doubt: hasPathRole(path, 'importsCode') ? `no parser reads ${path}` : null };

    let doubt = facts.problem && `${path} could not be parsed`;
    const paths = new Set(project.holdsTestCode(path) ? resolver.fixtures.ambientFiles(path) : []);
    const sources = [...facts.imports(), ...(facts.exports() ?? []).filter((entry) => entry.kind === 'from')];
    // A package's tests are no part of what the product's code loads.
    const isLoaded = (file: string): boolean => project.classOf(file) !== 'test' || project.classOf(path) === 'test';
    for (const { module, name } of sources) {
      const target = resolver.modules.module(module, path);
      if (target.kind === 'unknown') doubt ??= `the import of ${module} in ${path} could not be resolved`;
      if (target.kind !== 'module') continue;
      const files = resolver.modules.filesOf(target);
      for (const file of files.length > 1 ? files.filter(isLoaded) : files) paths.add(file);
      const inner = name && language.submodule(target.path, name, project.tree);
      if (inner) paths.add(inner);
    }
    for (const sibling of resolver.modules.siblingsOf(path).filter(isLoaded)) paths.add(sibling);
    const outer = language.enclosingModule?.(path, project.tree);
    return { paths: outer ? [...paths, outer] : [...paths], doubt };
  });
}

/** For each file that loads one of the targets, the shortest chain of imports from it to that target. */
function routesTo(targets: readonly string[], importers: ReadonlyMap<string, string[]>): Map<string, string[]> {
  const routes = new Map(targets.map((target) => [target, [target]]));
  for (const [loaded, route] of routes) {
    for (const importer of importers.get(loaded) ?? [])
      if (!routes.has(importer)) routes.set(importer, [importer, ...route]);
  }
  return routes;
}
