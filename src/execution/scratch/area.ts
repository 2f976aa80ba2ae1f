import { mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { gitBytes } from '../../git/run.js';
import { makeTemporaryFolder } from '../../git/temporary.js';
import { once } from '../../model/collections.js';
import type { Comparison } from '../../model/repository.js';
import { writeSupportFiles } from '../../runners/steering/support-files.js';
import { scratchEnvironment } from './environment.js';
import { pathWithin } from './paths.js';
import { remove } from './remove.js';
import { checkOutApart } from './repository.js';
import type { SnapshotSource } from './snapshot.js';
import { ScratchTree } from './tree.js';
import { bringUntracked, redirectLinks } from './untracked.js';

/** The name holds the id of the process that owns the folder. It is short, since socket paths are limited. */
const AREA_NAME = /^ptg-deep-(\d+)-\w{6}$/;

/** Gives `work` a way to make scratch trees, and removes them however it ends. */
export async function withScratchTrees<Result>(
  comparison: Comparison,
  signal: AbortSignal,
  work: (makeTree: () => Promise<ScratchTree>) => Promise<Result>,
): Promise<Result> {
  // Only the native call spells out Windows' short names, such as RUNNER~1, as git and Python do.
  const root = realpathSync.native(comparison.root);
  const { host } = comparison;
  const area = makeTemporaryFolder(host.env, `ptg-deep-${process.pid}-`);
  removeAbandoned(dirname(area));
  const support = join(area, 'support');
  let count = 0;
  const trees: ScratchTree[] = [];

  async function makeTree(): Promise<ScratchTree> {
    signal.throwIfAborted();
    count += 1;
    const dir = join(area, String(count), basename(root));
    const temp = join(area, `t${count}`);
    mkdirSync(temp);
    checkOutApart(comparison, comparison.headCommit, dir);
    const mirror = { root, host, dir, skip: area, signal };
    await redirectLinks(mirror, comparison.headCommit);
    const brought = await bringUntracked(mirror, comparison.workingTree);
    const env = scratchEnvironment({ root, dir, temp, support }, host.env);
    const tree = new ScratchTree({ dir, temp, support }, env, originals(comparison, dir, new Set(brought)));
    trees.push(tree);
    return tree;
  }

  try {
    writeSupportFiles(support);
    return await work(makeTree);
  } finally {
    for (const tree of trees) tree.daemons.end();
    removeFolder(area);
  }
}

/** Where a scratch tree's file came from, to restore it after a test changed it. */
function originals(comparison: Comparison, dir: string, brought: ReadonlySet<string>): SnapshotSource['contentOf'] {
  const isBrought = (path: string): boolean => path !== dir && (brought.has(path) || isBrought(dirname(path)));
  const read = (file: string): Buffer => {
    const path = pathWithin(dir, file) ?? '';
    if (isBrought(file)) return readFileSync(join(comparison.root, path));
    return gitBytes(comparison, ['cat-file', '--filters', `${comparison.headCommit}:${path}`]);
  };
  return (file) => {
    if (!file.startsWith(`${dir}${sep}.git${sep}`)) return once(() => read(file));
    const content = readFileSync(file);
    return () => content;
  };
}

/** A run that was killed outright could not clean up after itself. */
function removeAbandoned(temporary: string): void {
  const abandoned = (area: string): boolean => {
    const pid = Number(AREA_NAME.exec(basename(area))?.[1]);
    // In a container, every run may get the same id. Another call in this process has it too, and is still at work.
    return pid === process.pid ? predatesProcess(area) : pid > 0 && !isRunning(pid);
  };
  for (const name of readdirSync(temporary)) if (abandoned(join(temporary, name))) removeFolder(join(temporary, name));
}

function removeFolder(folder: string): void {
  try {
    remove(folder);
  } catch {
    // It is another user's, which should not cost the result.
  }
}

function predatesProcess(folder: string): boolean {
  return (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - process.uptime() * 1000;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
