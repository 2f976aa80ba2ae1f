import type { Payload, WorkflowEvent } from '../../shared/event.js';
import { warn } from '../../shared/workflow.js';
import { connect, explain } from './client.js';

type Pull = NonNullable<Payload['pull_request']>;

/**
 * Adds to a `workflow_run` event the open pull request whose head the run checked. The payload lists none for a fork,
 * and the run's artifacts are the fork's to write, so only GitHub's own account of the run is used.
 */
export async function withPullRequest(event: WorkflowEvent, token: string): Promise<WorkflowEvent> {
  const giveUp = (reason: string): WorkflowEvent => {
    warn(`No comment or label was set: ${reason}`);
    return event;
  };
  if (!token) return giveUp('the input github-token is empty.');
  const run = event.payload.workflow_run ?? {};
  let pulls: Pull[];
  try {
    pulls = await openPullRequestsOf(run, token);
  } catch (error) {
    return giveUp(explain(error, ['pull-requests: write']));
  }
  const [pull, another] = pulls;
  if (!pull)
    return giveUp(`no open pull request has the head ${run.head_sha}. It may be closed, or have a newer commit.`);
  if (another)
    return giveUp(
      `${pulls.length} open pull requests have the head ${run.head_sha}, and the run does not say which is its own.`,
    );
  return { ...event, payload: { ...event.payload, pull_request: pull } };
}

// Anyone can open a pull request with another's commit, so the repository and the branch have to match too.
async function openPullRequestsOf(run: NonNullable<Payload['workflow_run']>, token: string): Promise<Pull[]> {
  const source = run.head_repository?.full_name;
  if (!source || !run.head_branch) return [];
  const { octokit, repo } = connect(token);
  const head = `${source.split('/')[0]}:${run.head_branch}`;
  const pulls = await octokit.paginate(octokit.rest.pulls.list, { ...repo, state: 'open', head, per_page: 100 });
  return pulls
    .filter(({ head }) => head.sha === run.head_sha && head.ref === run.head_branch && head.repo?.full_name === source)
    .map((pull) => ({
      ...pull,
      requested_reviewers: pull.requested_reviewers ?? [],
      requested_teams: pull.requested_teams ?? [],
    }));
}
