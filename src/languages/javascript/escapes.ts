import { posix } from 'node:path';
import { groupBy, memoizeWeakly } from '../../model/collections.js';
import type { Escape, EscapeFinder } from '../../model/escapes.js';
import { DEFAULT_EXPORT } from '../../model/facts.js';
import type { Tree } from '../../model/repository.js';
import { moduleNamedInText } from '../module-names.js';

const LIST = /(^|\/)(?!package|tsconfig)[^/]+\.json$/;

export const escapes: EscapeFinder = {
  throughModule: ({ path, name }, sources) => {
    const module = path.replace(/(\/index)?\.\w+$/, '');
    return (
      moduleNamedInText(path, module.split('/'), sources) ??
      (name === DEFAULT_EXPORT ? listedNearby(path, module, sources.tree) : null)
    );
  },
  reexporterOf: (path) => posix.join(posix.dirname(path), `index${posix.extname(path)}`),
};

/** A framework may load what a list beside the module gives the path of. */
function listedNearby(path: string, module: string, tree: Tree): Escape | null {
  const list = listsByFolder(tree)
    .get(posix.dirname(module))
    ?.find((file) => tree.text(file)?.includes(`"./${posix.basename(module)}`));
  return list ? { kind: 'named-in-text', reason: `${list} names ${path}` } : null;
}

const listsByFolder = memoizeWeakly((tree: Tree) =>
  groupBy(
    tree.paths.filter((path) => LIST.test(path)),
    posix.dirname,
  ),
);
