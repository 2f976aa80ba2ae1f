import * as z from 'zod';
import { openRepository } from '../../git/repository.js';
import { git } from '../../git/run.js';
import type { Comparison } from '../../model/repository.js';
import { type Tools, tool } from './tool.js';

const MAX_COMMITS = 20;
const MAX_BLAMED_LINES = 200;

/** They give names, dates and subjects, and neither source nor mail addresses. */
export function historyTools(comparison: Comparison): Tools {
  const { root, host, base, baseCommit, targetCommit, reportedCommit } = comparison;
  const withCaveat = (text: string): string =>
    openRepository(root, host).shallow ? `This clone is shallow, so older commits are missing.\n${text}` : text;
  const log = (...args: string[]): string =>
    git(comparison, ['rev-list', '--no-commit-header', '--encoding=UTF-8', ...args, '--']);
  return {
    blame: tool(
      'The commits that last changed these lines of a file, as it was before the change.',
      z.object({ path: z.string(), from: z.int().min(1), to: z.int().min(1) }),
      ({ path, from, to }) => {
        if (!base.has(path)) throw new Error(`There was no file ${path} before the change.`);
        const range = `-L${from},${Math.min(to, from + MAX_BLAMED_LINES)}`;
        const args = ['blame', '--incremental', '--no-textconv', '--ignore-revs-file=', range, baseCommit, '--', path];
        const runs = [...git(comparison, args).matchAll(/^([0-9a-f]{40,}) \d+ (\d+) (\d+)$/gm)]
          .map(([, commit = '', start, count]) => ({ commit, start: Number(start), count: Number(count) }))
          .sort((left, right) => left.start - right.start)
          .slice(0, MAX_COMMITS);
        const lines = runs.map(
          ({ commit, start, count }) => `${start}-${start + count - 1} ${log('-1', '--format=%h %as %an: %s', commit)}`,
        );
        return withCaveat(lines.join('\n'));
      },
    ),
    author_history: tool("The latest commits of the change's author on the base branch.", z.object({}), () => {
      const address = log('-1', '--format=%ae', reportedCommit);
      return withCaveat(log(`-${MAX_COMMITS}`, '--format=%h %as %s', '-F', `--author=<${address}>`, targetCommit));
    }),
  };
}
