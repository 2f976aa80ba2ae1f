import type { Report } from '../../../model/report.js';
import { renderMarkdown } from '../../../report/markdown.js';
import { isMinor } from '../../../report/ranking.js';
import { reviewSignal } from '../../../report/review-signal.js';
import { isDenied, isGone, unless } from './client.js';
import type { PublishOptions } from './index.js';
import type { PullRequestClient } from './publish.js';

const MAX_CHARACTERS = 65_536;
// It counts only at the very start, where neither a quotation nor text from the pull request can put it.
const MARKER = /^<!-- pr-test-guard version=1 commit=(\w+) run=(\d+) -->/;

interface OwnComment {
  readonly id: number;
  readonly body: string;
}

export async function updateComment(target: PullRequestClient, report: Report, options: PublishOptions): Promise<void> {
  const { octokit, repo, number } = target;
  const { headSha, draft } = options.pullRequest;
  const run = Number(process.env.GITHUB_RUN_ID) || 0;
  const marker = `<!-- pr-test-guard version=1 commit=${headSha} run=${run} -->\n`;
  // No character is less than a byte.
  const body =
    marker +
    renderMarkdown(report, {
      linkBase: options.linkBase ?? undefined,
      maxBytes: MAX_CHARACTERS - marker.length,
      brief: true,
    });
  const isLater = (comment: OwnComment): boolean => {
    const [, commit, itsRun] = MARKER.exec(comment.body) ?? [];
    return commit !== headSha && Number(itsRun) > run;
  };
  // Asked after each listing, so that a newer run's comment cannot be in the list while its push is unknown.
  const isOutdated = async (own: OwnComment[]): Promise<boolean> => (await target.isOutdated()) ?? own.some(isLater);

  const own = await ownComments(target);
  const modelObjects = (reviewSignal(report.assist)?.level ?? 'inconclusive') !== 'inconclusive';
  const mayPost = !draft && (report.error !== null || modelObjects || !report.findings.every(isMinor));
  if (own.length === 0 && !mayPost) return;
  if (await isOutdated(own)) return;
  if ((await keepOne(target, own, body)) || !mayPost) return;

  const { data: posted } = await octokit.rest.issues.createComment({ ...repo, issue_number: number, body });
  // Another run may have posted at the same time.
  const all = await ownComments(target, posted.user?.login);
  const rival = all.findLast((comment) => comment.id !== posted.id);
  if (rival) await keepOne(target, all, (await isOutdated(all)) ? rival.body : body);
}

/** Every run keeps the oldest, so that two of them never remove each other's. False when there is none. */
async function keepOne(target: PullRequestClient, [oldest, ...rest]: OwnComment[], body: string): Promise<boolean> {
  const { issues } = target.octokit.rest;
  if (!oldest) return false;
  if (oldest.body !== body) {
    const edited = await unless(isGone, issues.updateComment({ ...target.repo, comment_id: oldest.id, body }));
    if (!edited) return keepOne(target, rest, body);
  }
  for (const { id } of rest) await unless(isGone, issues.deleteComment({ ...target.repo, comment_id: id }));
  return true;
}

/** Those with the marker, by a bot or by the token's user, oldest first. */
async function ownComments({ octokit, repo, number }: PullRequestClient, knownLogin?: string): Promise<OwnComment[]> {
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: number,
    per_page: 100,
  });
  const marked = all.filter(({ body }) => MARKER.test(body ?? ''));
  let login = knownLogin;
  if (!login && marked.some(({ user }) => user?.type !== 'Bot')) {
    // Only a person's token has a user: the workflow's is refused here.
    login = (await unless(isDenied, octokit.rest.users.getAuthenticated()))?.data.login;
  }
  return marked
    .filter(({ user }) => user && (user.type === 'Bot' || user.login === login))
    .map(({ id, body = '' }) => ({ id, body }))
    .sort((a, b) => a.id - b.id);
}
