import type { Repository } from '../../git/repository.js';
import { parentsOf } from '../../git/revisions.js';
import type { WorkflowEvent } from './event.js';

/** The two sides of `commit`, if it is GitHub's test merge of the event's pull request. */
export function testMergeParents(
  repository: Repository,
  { payload }: WorkflowEvent,
  commit: string,
): { readonly base: string; readonly head: string } | null {
  const head = payload.pull_request?.head?.sha;
  if (!head) return null;
  const [base, second, third] = parentsOf(repository, commit);
  return base && second === head && !third ? { base, head } : null;
}
