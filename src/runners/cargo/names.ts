import { posix } from 'node:path';
import { ancestryOf } from '../../languages/rust/project/module-files.js';
import { type Definition, namePath } from '../../model/facts.js';
import type { Tree } from '../../model/repository.js';

export const isDocTest = (test: Definition): boolean => test.detail().traits.has('example');

/** The name of a file's module, or of the program that it starts. */
export const stemOf = (path: string): string => posix.basename(path.replace(/\/(mod|main)\.rs$/, ''), '.rs');

/** As the harness prints it and filters by it, such as `cart::tests::is_empty`. */
export function harnessName(test: Definition, tree: Tree): string {
  const modules = ancestryOf(test.path, tree).slice(0, -1).reverse().map(stemOf);
  return [...modules, ...namePath(test)].join('::');
}
