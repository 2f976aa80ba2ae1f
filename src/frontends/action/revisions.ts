import type { Revisions } from '../../git/index.js';
import { ensureCommits, fetchMergeBase } from '../../git/remote.js';
import type { Repository } from '../../git/repository.js';
import { defaultBase, noMergeBase } from '../../git/revisions.js';
import { nullIfRefused, UserError } from '../../model/errors.js';
import type { Payload, WorkflowEvent } from '../shared/event.js';
import type { Settings } from '../shared/settings.js';
import { testMergeParents } from '../shared/test-merge.js';
import { type Named, resolveBranch, resolveName } from './names.js';

const NO_COMMIT = /^0+$/;

/** Works out the change that the event is about, and fetches what the checkout lacks of it. */
export async function eventRevisions(
  repository: Repository,
  event: WorkflowEvent,
  settings: Settings,
): Promise<Revisions> {
  const { payload } = event;
  const branch = payload.pull_request?.base?.ref ?? process.env.GITHUB_BASE_REF ?? '';
  const base = isEventsOwnBase(settings.base, branch, payload) ? undefined : settings.base;

  const checkout = await resolveName(repository, 'head', settings.head ?? 'HEAD');
  const merge = testMergeParents(repository, event, checkout.commit);
  if (merge) {
    await ensureCommits(repository, [merge.base, merge.head]);
    const revisions = base
      ? await sinceMergeBase(repository, await resolveName(repository, 'base', base), checkout)
      : between({ name: `origin/${branch}`, commit: merge.base }, checkout);
    return { ...revisions, reportedCommit: merge.head };
  }

  const id = settings.head ? undefined : eventHead(event);
  const head = id === undefined || id === checkout.commit ? checkout : await resolveName(repository, 'head', id);
  if (base) return sinceMergeBase(repository, await resolveName(repository, 'base', base), head);
  if (branch)
    return unlessEmpty(event, await pullRequestRevisions(repository, branch, payload.pull_request?.base?.sha, head));
  if (payload.merge_group?.base_sha) {
    return between(await resolveName(repository, 'base', payload.merge_group.base_sha), head);
  }
  return (
    (event.name === 'push' && (await pushRevisions(repository, payload, head))) ||
    branchRevisions(repository, event, head)
  );
}

/** These name the pull request's base, which the event tells more exactly, or are what is left of it on other events. */
function isEventsOwnBase(base: string | undefined, branch: string, payload: Payload): boolean {
  return ['origin/', `origin/${branch}`, payload.pull_request?.base?.sha].includes(base);
}

function eventHead({ name, payload }: WorkflowEvent): string | undefined {
  if (name !== 'push') {
    return payload.pull_request?.head?.sha ?? payload.merge_group?.head_sha ?? payload.workflow_run?.head_sha;
  }
  if (!NO_COMMIT.test(payload.after ?? '')) return payload.after;
  throw new UserError(
    `This push deleted ${payload.ref}, so there is no change to check.`,
    'Skip the step for such pushes, with `if: github.event.deleted != true`.',
  );
}

function between(base: Named, head: Named): Revisions {
  return {
    baseName: base.name,
    headName: head.name,
    baseCommit: base.commit,
    headCommit: head.commit,
    targetCommit: base.commit,
    reportedCommit: head.commit,
  };
}

async function sinceMergeBase(repository: Repository, base: Named, head: Named): Promise<Revisions> {
  const baseCommit = await fetchMergeBase(repository, base.commit, head.commit);
  if (!baseCommit) throw noMergeBase(repository, base.name, head.name);
  return { ...between(base, head), baseCommit };
}

/** The payload's base commit can be older than the fork point, so it serves only where the branch itself cannot. */
async function pullRequestRevisions(
  repository: Repository,
  branch: string,
  id: string | undefined,
  head: Named,
): Promise<Revisions> {
  const fromBranch = async (): Promise<Revisions> =>
    sinceMergeBase(repository, await resolveBranch(repository, branch), head);
  if (!id) return fromBranch();
  const revisions = await fromBranch().catch(nullIfRefused);
  // Once the pull request is merged, the branch holds the head and would show no change.
  if (revisions && revisions.baseCommit !== head.commit) return revisions;
  return sinceMergeBase(repository, { ...(await resolveName(repository, 'base', id)), name: `origin/${branch}` }, head);
}

/** Null for a new or a rewritten branch, whose change is everything since it left the default branch. */
async function pushRevisions(repository: Repository, payload: Payload, head: Named): Promise<Revisions | null> {
  const { before, forced, ref } = payload;
  if (!before || NO_COMMIT.test(before)) return null;
  const previous = (): Promise<Named> => resolveName(repository, 'base', before);
  const sincePrevious = async (): Promise<Revisions> => sinceMergeBase(repository, await previous(), head);
  if (forced === false) return between(await previous(), head);
  if (ref === `refs/heads/${payload.repository?.default_branch}`) return sincePrevious();
  if (forced) return null;
  const revisions = await sincePrevious().catch(nullIfRefused);
  return revisions?.baseCommit === before ? revisions : null;
}

async function branchRevisions(repository: Repository, event: WorkflowEvent, head: Named): Promise<Revisions> {
  const { name, payload } = event;
  const branch = payload.workflow_run?.pull_requests?.[0]?.base?.ref ?? payload.repository?.default_branch;
  const base = branch
    ? await resolveBranch(repository, branch)
    : await resolveName(repository, 'base', defaultBase(repository));
  const revisions = await sinceMergeBase(repository, base, head);
  // A new branch or tag may well add nothing.
  const isNewRef = name === 'push' && branch !== undefined && payload.ref !== `refs/heads/${branch}`;
  return isNewRef ? revisions : unlessEmpty(event, revisions);
}

/** A head with no commit of its own means that the real change was not seen. */
function unlessEmpty({ name }: WorkflowEvent, revisions: Revisions): Revisions {
  if (revisions.baseCommit !== revisions.headCommit) return revisions;
  throw new UserError(
    `There is no change to check: this ${name || 'local'} run names none, and ${revisions.headName} is already part of ${revisions.baseName}.`,
    'Run on pull_request, merge_group or push, or set the `base` and `head` inputs.',
  );
}
