import type { Tree } from '../model/repository.js';
import type { Workbench } from '../runners/steering/worker.js';
import { NO_EDITS, type ScratchTree } from './scratch/tree.js';
import type { TestCommand } from './test-command.js';

/** `stop` ends every command that is started through it. */
export function workbenchOf(command: TestCommand, tree: ScratchTree, head: Tree, stop: AbortSignal): Workbench {
  return {
    folders: tree.folders,
    env: tree.env,
    text: (path) => head.text(path),
    withEdits: (edits, work) => tree.withEdits(edits, work),
    spareAdded: () => tree.spareAdded(),
    run: ({ steering, edits = NO_EDITS, env, signal, timeoutSeconds }) =>
      tree.withEdits(edits, () =>
        command.run(tree, steering, { env, timeoutSeconds, signal: signal ? AbortSignal.any([stop, signal]) : stop }),
      ),
  };
}
