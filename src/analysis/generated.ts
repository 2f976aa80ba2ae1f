import { startsAsGenerated } from '../languages/generated.js';
import type { FileDiff, Tree } from '../model/repository.js';

/** How much of a file's start tells whether it is generated. */
const TELLING_LENGTH = 20_000;

/** Whether a changed file is a generator's output. A mark that the change adds to an existing file does not count. */
export function isGenerated({ path, oldPath, status }: FileDiff, base: Tree, head: Tree): boolean {
  return (status === 'deleted' || looksGenerated(path, head)) && (status === 'added' || looksGenerated(oldPath, base));
}

function looksGenerated(path: string, tree: Tree): boolean {
  return startsAsGenerated(tree.bytes(path)?.toString('utf8', 0, TELLING_LENGTH) ?? '');
}
