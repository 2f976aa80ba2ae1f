import { mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type GitPlace, git, tryGit } from '../../git/run.js';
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
  const { host } = comparison;
  const area = makeTemporaryFolder(host.env, `ptg-deep-${process.pid}-`);
  removeAbandoned(comparison, dirname(area));
  const support = join(area, 'support');
  let count = 0;

  async function makeTree(): Promise<ScratchTree> {
    signal.throwIfAborted();
    count += 1;
    const dir = join(area, String(count), basename(root));
    const temp = join(area, `t${count}`);
    mkdirSync(temp);
    git(
      comparison,
      ['-c', 'core.hooksPath=/dev/null', 'worktree', 'add', '--quiet', '--detach', dir, comparison.headCommit],
      {
        remedy: 'Scratch trees are git worktrees: the repository must be writable and hold every file of the head.',
      },
    );
    await bringUntracked({ root, host, dir, skip: area, signal }, comparison.workingTree);
    return new ScratchTree({ dir, temp, support }, scratchEnvironment({ root, dir, temp, support }, host.env));
  }

  try {
    writeSupportFiles(support);
    return await work(makeTree);
  } finally {
    removeFolder(area);
    removeWorktrees(comparison, (owner) => pathWithin(area, owner) === '');
  }
}

/** A run that was killed outright could not clean up after itself. */
function removeAbandoned(place: GitPlace, temporary: string): void {
  const abandoned = (area: string): boolean => {
    const pid = Number(AREA_NAME.exec(basename(area))?.[1]);
    // In a container, every run may get the same id. Another call in this process has it too, and is still at work.
    return pid === process.pid ? predatesProcess(area) : pid > 0 && !isRunning(pid);
  };
  for (const name of readdirSync(temporary)) if (abandoned(join(temporary, name))) removeFolder(join(temporary, name));
  removeWorktrees(place, abandoned);
}

function removeWorktrees(place: GitPlace, ofArea: (area: string) => boolean): void {
  const listing = tryGit(place, ['worktree', 'list', '--porcelain']).stdout.toString();
  for (const [, dir = ''] of listing.matchAll(/^worktree (.*)$/gm)) {
    const area = dirname(dirname(dir));
    if (!ofArea(area)) continue;
    removeFolder(area);
    // Given twice, it also removes a worktree that git locked while making it.
    tryGit(place, ['worktree', 'remove', '--force', '--force', dir]);
  }
}

function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // It is another user's, or a test made part of it read-only. Neither should cost the result.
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
