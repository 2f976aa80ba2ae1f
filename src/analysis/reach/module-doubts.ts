import { posix } from 'node:path';
import { groupBy, memoize, once } from '../../model/collections.js';
import { DEFAULT_EXPORT, type Definition } from '../../model/facts.js';
import { stemOf, wordPattern } from './corpus.js';
import type { Graph } from './graph.js';
import { referencesTo } from './references.js';

const LIST = /(^|\/)(?!package|tsconfig)[^/]+\.json$/;

/** The ways in which a function runs although only its module is named. Each answer is a reason, or null. */
export class ModuleDoubts {
  constructor(private readonly graph: Graph) {}

  of({ path, name }: Definition): string | null {
    const { corpus } = this.graph;
    const index = posix.join(posix.dirname(path), `index${posix.extname(path)}`);
    const isPassedOn = index !== path && corpus.mentions(index, stemOf(path));
    return (
      this.moduleAsValue(path) ??
      (isPassedOn ? this.moduleAsValue(index) : null) ??
      this.moduleAsText(path) ??
      (name === DEFAULT_EXPORT ? this.listedNearby(path) : null)
    );
  }

  /** A framework may load what a list beside the module, or one folder up, gives the path of. */
  private listedNearby(path: string): string | null {
    const { tree } = this.graph.project;
    const module = path.replace(/(\/index)?\.\w+$/, '');
    const list = this.lists()
      .get(posix.dirname(module))
      ?.find((file) => tree.text(file)?.includes(`"./${posix.basename(module)}`));
    return list ? `${list} names ${path}` : null;
  }

  private readonly lists = once(() =>
    groupBy(
      this.graph.project.tree.paths.filter((path) => LIST.test(path)),
      posix.dirname,
    ),
  );

  /** A module that is handed on whole gives access to all that it defines. */
  private moduleAsValue(path: string): string | null {
    const { corpus, project, resolver } = this.graph;
    const stem = stemOf(path);
    for (const file of [...corpus.mentioning(stem, path, 'test'), ...corpus.mentioning(stem, path, 'code')]) {
      for (const entry of project.facts(file)?.imports() ?? []) {
        const { local } = entry;
        if (!local || !`${entry.module}.${entry.name}`.includes(stem) || (entry.name !== null && entry.name !== stem))
          continue;
        if (!resolver.modules.imported(entry, file).some((target) => target.kind === 'module' && target.path === path))
          continue;
        const bare = new RegExp(`${wordPattern(local).source}(?!\\.)`);
        const user = corpus
          .definitionsMatching(file, bare)
          .find((found) => referencesTo(found, local).some(({ role }) => role === 'value' || role === 'argument'));
        if (user) return `${file} hands on the whole of ${path}`;
      }
    }
    return null;
  }

  /** A framework that is given a module's dotted name calls the functions that it expects there. */
  private readonly moduleAsText = memoize((path: string): string | null => {
    const { corpus, project } = this.graph;
    const parts = path.replace(/(\/__init__)?\.\w+$/, '').split('/');
    if (parts.length < 2) return null;
    const name = parts.slice(-2).join('.');
    const quoted = new RegExp(`(?<!(?:[lL]ogger|[lL]ogs|patch)[=(]\\s*)["'][\\w. ,]*${wordPattern(name).source}["' ,]`);
    for (const tier of ['test', 'code'] as const) {
      for (const file of corpus.mentioning(name, path, tier))
        if (quoted.test(project.tree.text(file) ?? '')) return `${file} names the module ${name} in a string`;
    }
    const stem = stemOf(path);
    const asPlugIn = new RegExp(
      `\\b\\w*(plug_?in|load|enable|extension|backend)\\w*\\W{1,6}["']${wordPattern(stem).source}["']`,
      'i',
    );
    for (const file of corpus.mentioning(stem, path, 'test'))
      if (asPlugIn.test(project.tree.text(file) ?? '')) return `${file} loads ${stem} by its name`;
    return null;
  });
}
