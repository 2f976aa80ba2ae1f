import { append, memoize, memoizeWeakly } from '../../model/collections.js';

/** More files than this are a crowd, which is not ranked anew for each search. */
export const CROWD = 200;

/** Orders files by how likely they are to use a module. */
export class Closeness {
  constructor(
    private readonly changed: ReadonlySet<string>,
    private readonly stemOf: (path: string) => string,
  ) {}

  rank(paths: readonly string[], near: string): string[] {
    const wanted = this.partsOf(near);
    const closeness = (path: string): number => {
      const { stem, folders } = this.partsOf(path);
      const shared = folders.filter((folder) => wanted.folders.includes(folder)).length;
      const byName = stem === wanted.stem ? 100 : stem.includes(wanted.stem) ? 50 : 0;
      return (path === near ? 1000 : 0) + (this.changed.has(path) ? 200 : 0) + byName + shared;
    };
    return paths
      .map((path) => ({ path, score: closeness(path) }))
      .sort((left, right) => right.score - left.score)
      .map(({ path }) => path);
  }

  /** Ranks only the files that share a rare name or folder with `near`. The others follow as they are listed. */
  *rankCrowd(paths: readonly string[], near: string): Generator<string> {
    const byPart = this.byPart(paths);
    const groups = this.keysOf(near).map((key) => byPart.get(key) ?? []);
    const close = new Set(groups.filter((group) => group.length <= CROWD).flat());
    yield* this.rank([...close], near);
    for (const path of paths) if (!close.has(path)) yield path;
  }

  private keysOf(path: string): string[] {
    const { stem, folders } = this.partsOf(path);
    return [path, stem, ...folders];
  }

  private readonly byPart = memoizeWeakly((paths: readonly string[]) => {
    const index = new Map<string, string[]>();
    for (const path of paths) for (const key of this.keysOf(path)) append(index, key, path);
    return index;
  });

  private readonly partsOf = memoize((path: string) => ({
    stem: this.stemOf(path),
    folders: path.split('/').slice(0, -1),
  }));
}
