import { mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { git, tryGit } from '../../git/run.js';
import { makeTemporaryFolder } from '../../git/temporary.js';
import type { Comparison } from '../../model/repository.js';
import { writeSupportFiles } from '../../runners/steering/support-files.js';
import { scratchEnvironment } from './environment.js';
import { pathWithin } from './paths.js';
import { ScratchTree } from './tree.js';
import { bringUntracked } from './untracked.js';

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
  const area = makeTemporaryFolder(`ptg-deep-${process.pid}-`);
  removeAbandoned(root, area);
  const support = join(area, 'support');
  let count = 0;

  async function makeTree(): Promise<ScratchTree> {
    signal.throwIfAborted();
    count += 1;
    const dir = join(area, String(count), basename(root));
    const temp = join(area, `t${count}`);
    mkdirSync(temp);
    git(
      root,
      ['-c', 'core.hooksPath=/dev/null', 'worktree', 'add', '--quiet', '--detach', dir, comparison.headCommit],
      {
        remedy: 'Scratch trees are git worktrees: the repository must be writable and hold every file of the head.',
      },
    );
    await bringUntracked({ root, dir, skip: area, signal }, comparison.workingTree);
    return new ScratchTree({ dir, temp, support }, scratchEnvironment({ root, dir, temp, support }));
  }

  try {
    writeSupportFiles(support);
    return await work(makeTree);
  } finally {
    removeFolder(area);
    removeWorktrees(root, (owner) => pathWithin(area, owner) === '');
  }
}

/** A run that was killed outright could not clean up after itself. */
function removeAbandoned(root: string, ownArea: string): void {
  const temporary = dirname(ownArea);
  const abandoned = (area: string): boolean => {
    if (basename(area) === basename(ownArea)) return false;
    const pid = Number(AREA_NAME.exec(basename(area))?.[1]);
    // In a container, every run may get the same id.
    return pid === process.pid || (pid > 0 && !isRunning(pid));
  };
  for (const name of readdirSync(temporary).filter(abandoned)) removeFolder(join(temporary, name));
  removeWorktrees(root, abandoned);
}

function removeWorktrees(root: string, ofArea: (area: string) => boolean): void {
  const listing = tryGit(root, ['worktree', 'list', '--porcelain']).stdout.toString();
  for (const [, dir = ''] of listing.matchAll(/^worktree (.*)$/gm)) {
    const area = dirname(dirname(dir));
    if (!ofArea(area)) continue;
    removeFolder(area);
    // Given twice, it also removes a worktree that git locked while making it.
    tryGit(root, ['worktree', 'remove', '--force', '--force', dir]);
  }
}

function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // It is another user's, or a test made part of it read-only. Neither should cost the result.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
