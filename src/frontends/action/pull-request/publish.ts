import type { Report } from '../../../model/report.js';
import { warn } from '../../shared/workflow.js';
import { connect, explain, type GitHubClient, isDenied, isRejected, unless } from './client.js';
import { updateComment } from './comment.js';
import type { PublishOptions } from './index.js';
import { updateLabels } from './labels.js';

/** The pull request that is written to. */
export interface PullRequestClient extends GitHubClient {
  readonly number: number;
  /** Whether a later push has replaced the analysed commit. Null when the token may not ask. */
  isOutdated(): Promise<boolean | null>;
}

export async function publishReport(report: Report, options: PublishOptions): Promise<void> {
  const jobs = [
    ...(options.comment
      ? [{ name: 'comment', run: (target: PullRequestClient) => updateComment(target, report, options) }]
      : []),
    ...(options.labels ? [{ name: 'labels', run: (target: PullRequestClient) => updateLabels(target, report) }] : []),
  ];
  const failed: string[] = [];
  let cause: unknown;
  for (const { name, run } of jobs) {
    try {
      // After a rate limit or in an outage, more requests would only make it worse.
      if (cause && !isRejected(cause)) throw cause;
      await run(targetOf(options));
    } catch (error) {
      cause ??= error;
      failed.push(name);
    }
  }
  if (failed.length === 0) return;
  // A label that the repository does not have yet is created, which takes the second permission.
  const permissions = ['pull-requests: write', ...(failed.includes('labels') ? ['issues: write'] : [])];
  const reason = options.token ? explain(cause, permissions) : 'the input github-token is empty.';
  warn(`The pull request's ${failed.join(' and ')} could not be updated: ${reason}`);
}

function targetOf({ token, pullRequest: { number, headSha } }: PublishOptions): PullRequestClient {
  const client = connect(token);
  const isOutdated = async (): Promise<boolean | null> => {
    const now = await unless(isDenied, client.octokit.rest.pulls.get({ ...client.repo, pull_number: number }));
    const outdated = now && now.data.head.sha !== headSha;
    if (outdated) process.stdout.write('The pull request has a newer commit, so this run leaves it as it is.\n');
    return outdated;
  };
  return { ...client, number, isOutdated };
}
