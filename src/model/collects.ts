import type { Tree } from './repository.js';

/** Whether a runner of the project in `tree`, the base's or the head's, looks for tests in a file. */
export type Collects = (subject: { readonly path: string }, tree: Tree) => boolean;
