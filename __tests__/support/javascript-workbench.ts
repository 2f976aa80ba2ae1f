import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScratchTree } from '../../src/execution/scratch/tree.js';
import { TestCommand } from '../../src/execution/test-command.js';
import { workbenchOf } from '../../src/execution/workbench.js';
import type { Comparison, Tree } from '../../src/model/repository.js';
import { writeSupportFiles } from '../../src/runners/steering/support-files.js';
import type { Worker } from '../../src/runners/steering/worker.js';

/** The worker of a command, at work in `dir` itself. `temp` is an empty folder outside it. Git ignores `*.built.*`. */
export async function workerIn(dir: string, temp: string, text: string): Promise<Worker> {
  const support = join(temp, 'support');
  writeSupportFiles(support);
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: temp, CI: 'true' };
  const isTracked = (path: string): boolean => !path.includes('.built.') && existsSync(join(dir, path));
  const head = {
    text: (path: string) => (isTracked(path) ? readFileSync(join(dir, path), 'utf8') : undefined),
  } as Tree;
  const command = new TestCommand(text, { root: dir, head, host: { env } } as unknown as Comparison, dir);
  const startWorker = await command.invocation?.driver.loadWorker?.();
  if (!startWorker) throw new Error(`${text} has no worker.`);
  const tree = new ScratchTree({ dir, temp, support }, env, (path) => {
    const content = readFileSync(path);
    return () => content;
  });
  return startWorker(workbenchOf(command, tree, head, new AbortController().signal), []);
}
