import type { PullRequest, PullRequestApi } from '../../model/options.js';
import type { Report } from '../../model/report.js';

export interface PublishOptions {
  readonly token: string;
  readonly comment: boolean;
  readonly labels: boolean;
  readonly pullRequest: PullRequest;
  /** What the links to lines start with. */
  readonly linkBase: string | null;
}

// NOT BUILT
export async function publish(_report: Report, _options: PublishOptions): Promise<void> {}

// NOT BUILT
export function pullRequestApi(_token: string, _number: number): PullRequestApi {
  return { reviews: async () => null, issue: async () => null };
}
