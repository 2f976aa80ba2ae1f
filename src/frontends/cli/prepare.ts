import { type ChangeRequest, Engine } from '../../engine/index.js';
import { type Revisions, resolveRevisions } from '../../git/index.js';
import type { Repository } from '../../git/repository.js';
import { pullRequestOf, readEvent } from '../shared/event.js';
import { type Settings, toCheckOptions } from '../shared/settings.js';
import type { Terminal } from '../shared/terminal.js';
import { testMergeParents } from '../shared/test-merge.js';

/** Turns the shared flags into what the engine takes. Bad flags are refused before git is asked. */
export function prepare(
  flags: Settings & { readonly format?: string },
  terminal: Terminal,
): { engine: Engine; request: ChangeRequest } {
  const { cwd, env } = terminal;
  const { base, head } = flags;
  const uncommitted = flags.staged ? 'staged' : flags.workingTree ? 'working-tree' : undefined;
  const event = readEvent(env);
  const options = toCheckOptions(flags, {
    cwd,
    configFrom: 'head',
    configOnDisk: true,
    pullRequest: pullRequestOf(event, env),
    terminal,
    prefix: '--',
  });
  // Annotations are shown on the pull request's head, also where a workflow has checked out the test merge.
  const annotated = (repository: Repository): Revisions => {
    const found = resolveRevisions(repository, base, head);
    return {
      ...found,
      reportedCommit: testMergeParents(repository, event, found.headCommit)?.head ?? found.headCommit,
    };
  };
  const revisions = flags.format === 'github' ? annotated : undefined;
  return { engine: new Engine({ cwd, env }), request: { base, head, uncommitted, revisions, options } };
}
