import type { PullRequest, PullRequestApi } from '../../../model/options.js';
import type { Report } from '../../../model/report.js';
import type { GitHubClient } from './client.js';

// Nothing here loads octokit until GitHub has to be asked.

export interface PublishOptions {
  readonly token: string;
  readonly comment: boolean;
  readonly labels: boolean;
  readonly pullRequest: PullRequest;
  /** What the links to lines start with. */
  readonly linkBase: string | null;
}

/** Brings the comment and the labels up to date. Whatever goes wrong becomes one warning. */
export async function publish(report: Report, options: PublishOptions): Promise<void> {
  if (options.comment || options.labels) await (await import('./publish.js')).publishReport(report, options);
}

export function pullRequestApi(token: string, number: number): PullRequestApi {
  const ask = async <T>(question: (client: GitHubClient) => Promise<T>): Promise<T | null> => {
    const { connect } = await import('./client.js');
    try {
      return await question(connect(token));
    } catch {
      // The check that asked says that it was skipped.
      return null;
    }
  };
  let reviews: ReturnType<PullRequestApi['reviews']> | undefined;
  return {
    reviews: () => {
      reviews ??= ask(async ({ octokit, repo }) => {
        const all = await octokit.paginate(octokit.rest.pulls.listReviews, {
          ...repo,
          pull_number: number,
          per_page: 100,
        });
        return all.map(({ user, state }) => ({ author: user?.login ?? 'ghost', state }));
      });
      return reviews;
    },
    issue: (issue_number) =>
      ask(async ({ octokit, repo }) => {
        const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
        return { title: data.title, body: data.body ?? '' };
      }),
  };
}
