import { pullRequestOf, readEvent } from '../frontend/event.js';
import { log } from '../frontend/output.js';
import { type Settings, toCheckOptions } from '../frontend/settings.js';
import { compareRevisions, resolveRevisions } from '../git/index.js';
import { openRepository } from '../git/repository.js';
import type { CheckOptions } from '../model/options.js';
import type { Comparison } from '../model/repository.js';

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
export function prepare(flags: Settings): { comparison: Comparison; options: CheckOptions } {
  const options = optionsFrom(flags);
  const repository = openRepository(options.cwd);
  const revisions = resolveRevisions(repository, flags.base, flags.head);
  return { comparison: compareRevisions(repository, revisions, flags.workingTree), options };
}
