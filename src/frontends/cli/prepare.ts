import { compareRevisions, resolveRevisions } from '../../git/index.js';
import { openRepository } from '../../git/repository.js';
import type { CheckOptions } from '../../model/options.js';
import type { Comparison } from '../../model/repository.js';
import { pullRequestOf, readEvent } from '../shared/event.js';
import { log } from '../shared/output.js';
import { type Settings, toCheckOptions } from '../shared/settings.js';
import { testMergeParents } from '../shared/test-merge.js';

export function optionsFrom(flags: Settings): CheckOptions {
  return toCheckOptions(flags, {
    cwd: process.cwd(),
    configFrom: 'head',
    configOnDisk: true,
    pullRequest: pullRequestOf(readEvent()),
    log,
    prefix: '--',
  });
}

/** Turns the shared flags into what `check` takes. Bad flags are refused before git is asked. */
export function prepare(flags: Settings & { readonly format?: string }): {
  comparison: Comparison;
  options: CheckOptions;
} {
  const options = optionsFrom(flags);
  const repository = openRepository(options.cwd);
  const revisions = resolveRevisions(repository, flags.base, flags.head);
  // Annotations are shown on the pull request's head, also where a workflow has checked out the test merge.
  const merge = flags.format === 'github' ? testMergeParents(repository, readEvent(), revisions.headCommit) : null;
  const reportedCommit = merge?.head ?? revisions.headCommit;
  return {
    comparison: compareRevisions(repository, { ...revisions, reportedCommit }, flags.workingTree),
    options: { ...options, configOnDisk: !repository.bare },
  };
}
