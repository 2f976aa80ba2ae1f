import type { PullRequest } from '../../model/options.js';
import type { Candidate } from '../../model/rule.js';
import { firstAndMore, groupFiles, placeOf } from '../files.js';
import { flag, onPullRequest, QUIET, skipped, type TriageCheck } from '../outcome.js';
import { readOwners } from '../owners.js';

const NO_REVIEWS = "the pull request's reviews could not be read";

/** The submitted reviews by people, with logins in lower case. */
async function reviewsOf({ api }: PullRequest): Promise<{ author: string; state: string }[] | undefined> {
  return (await api?.reviews())
    ?.filter(({ author, state }) => state !== 'PENDING' && !author.endsWith('[bot]'))
    .map(({ author, state }) => ({ author: author.toLowerCase(), state }));
}

export const selfMerge: TriageCheck = onPullRequest(async (pullRequest) => {
  const { author, requestedReviewers } = pullRequest;
  const reviews = await reviewsOf(pullRequest);
  if (!reviews) return skipped(NO_REVIEWS);
  const onlyAuthor = (logins: readonly string[]): boolean =>
    logins.length > 0 && logins.every((login) => login.toLowerCase() === author.toLowerCase());
  const approvers = reviews.filter(({ state }) => state === 'APPROVED').map((review) => review.author);
  const reviewers = [...requestedReviewers, ...reviews.map((review) => review.author)];
  if (!onlyAuthor(approvers) && !onlyAuthor(reviewers)) return QUIET;
  const role = onlyAuthor(approvers) ? 'approver' : 'reviewer';
  return flag(`The author, ${author}, is the only ${role}.`, 'Ask someone else for a review.', { author, role });
});

export const codeowners: TriageCheck = onPullRequest(async (pullRequest, { change, ignores }) => {
  // GitHub asks the owners only once a pull request is ready for review.
  if (pullRequest.draft) return QUIET;
  const author = pullRequest.author.toLowerCase();
  const ownersOf = readOwners(change.comparison.target);
  const asked = new Set(pullRequest.requestedReviewers.map((name) => `@${name.toLowerCase()}`));
  const groups = groupFiles(
    change.files.filter(({ path }) => !ignores(path)),
    ({ path, oldPath }) =>
      [path, oldPath]
        .map((each) => ownersOf(each).filter((owner) => owner.toLowerCase() !== `@${author}`))
        .filter((owners) => owners.length > 0 && !owners.some((owner) => asked.has(owner.toLowerCase())))
        .map((owners) => owners.join(', ')),
  );
  if (groups.size === 0) return QUIET;

  const reviews = await reviewsOf(pullRequest);
  if (!reviews) return skipped(NO_REVIEWS);
  const reviewed = new Set(reviews.filter((review) => review.author !== author).map((review) => `@${review.author}`));
  // The token cannot tell who is in a team or has an address. A team's request ends when a member reviews.
  const mayTakePart = (owner: string): boolean =>
    owner.startsWith('@') ? owner.includes('/') && reviewed.size > 0 : reviewed.size + asked.size > 0;
  const candidates: Candidate[] = [];
  const notes: string[] = [];
  for (const [owners, files] of groups) {
    const names = owners.toLowerCase().split(', ');
    if (names.some((owner) => reviewed.has(owner))) continue;
    if (names.some(mayTakePart)) {
      notes.push(`PTG115 cannot tell whether a reviewer stands for ${owners}.`);
      continue;
    }
    candidates.push({
      ...placeOf(files[0]),
      message: `No owner of ${firstAndMore(files)} was asked for a review or gave one: ${owners}.`,
      help: 'Ask one of the owners for a review.',
      evidence: { owners, files: files.length },
      key: owners,
    });
  }
  return { candidates, notes };
});
