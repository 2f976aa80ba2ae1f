import { BoundedCache } from '../model/bounded-cache.js';
import type { FileFacts } from '../model/facts.js';
import { type ParseFile, parseAfresh } from '../model/language.js';
import type { Comparison, Tree } from '../model/repository.js';
import { WatchedTree } from './watched-tree.js';

/** For each side. Facts take many times the memory of their source. */
const KEPT_SOURCE_CHARACTERS = 4_000_000;

/** The facts of one side. They hold for any tree that agrees on the settings and manifests that the parsers read. */
interface Side {
  readonly tree: WatchedTree;
  readonly facts: BoundedCache<FileFacts>;
}

/** Keeps parsed files from one call to the next. */
export class FactsCache {
  private idle: { readonly base: Side; readonly head: Side } | null = null;

  /** Facts go on reading their tree after the parse, so they serve one call at a time. A second call starts empty. */
  async lend<Result>({ base, head }: Comparison, work: (parse: ParseFile) => Promise<Result>): Promise<Result> {
    const sides = { base: sideFor(base, this.idle?.base), head: sideFor(head, this.idle?.head) };
    this.idle = null;
    const result = await work((language, path, options) => {
      const { tree, ...settings } = options;
      if (tree !== head && tree !== base) return parseAfresh(language, path, options);
      const side = tree === head ? sides.head : sides.base;
      const key = JSON.stringify([tree.blobId(path), path, settings]);
      const facts =
        side.facts.get(key) ?? language.parse(path, tree.text(path) ?? '', { ...settings, tree: side.tree });
      side.facts.set(key, facts, facts.text.length + key.length);
      return facts;
    });
    // Not after a failure, which may have left facts half made.
    this.idle = sides;
    return result;
  }
}

function sideFor(tree: Tree, earlier: Side | undefined): Side {
  return earlier?.tree.moveTo(tree)
    ? earlier
    : { tree: new WatchedTree(tree), facts: new BoundedCache(KEPT_SOURCE_CHARACTERS) };
}
